#include "shackle/movement/dodge.hpp"

#include "shackle/core/ticks.hpp"

namespace shackle {

bool can_dodge(const Mover& mover, const DodgeSettings& settings) {
  return settings.enabled && mover.dodge_wait_ticks == 0 && mover.grounded &&
         (mover.move == Move::walk || mover.move == Move::crouch);
}

void begin_dodge(Mover& mover, const MoveInput& input, const DodgeSettings& settings) {
  mover.move = Move::dodge;
  mover.manoeuvre = {.leg_ticks = {leg_ticks_for(settings.seconds), 0, 0},
                     .yaw = input.move == Vec2{0} ? input.yaw : yaw_of(input.direction()),
                     .speed = settings.metres / settings.seconds};
  mover.dodge_wait_ticks = static_cast<std::uint16_t>(to_ticks(settings.cooldown_seconds));
}

bool is_invulnerable(const Mover& mover, const DodgeSettings& settings) {
  return mover.move == Move::dodge &&
         mover.manoeuvre.elapsed_ticks <= to_ticks(settings.invulnerable_seconds);
}

}  // namespace shackle
