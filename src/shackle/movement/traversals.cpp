#include "shackle/movement/traversals.hpp"

#include "shackle/core/ticks.hpp"

namespace shackle {
namespace {

// A slide ends when something has taken more than this share of its speed.
constexpr float stalled_share = 0.6F;
// A wall hop lasts until just past its top, which is where the highest ledges come within reach.
constexpr float hop_end_speed = 1;

}  // namespace

std::optional<Traversal> begin_traversal(Mover& mover, const Choice& choice, const MoveInput& input,
                                         const Body& body, const MoveSettings& settings) {
  const Tactic tactic = choice.tactic();
  if (tactic == Tactic::slide) {
    mover.move = Move::slide;
    mover.manoeuvre = {.leg_ticks = {leg_ticks_for(settings.parkour.slide_seconds), 0, 0},
                       .yaw = yaw_of(input.direction()),
                       .speed = settings.sprint_speed * input.speed_scale};
    return Traversal::slide;
  }
  if (tactic != Tactic::vault && tactic != Tactic::mantle && tactic != Tactic::wall_hop) return std::nullopt;

  mover.grounded = false;
  mover.ticks_to_jump = mover.jump_wish_ticks = 0;
  if (tactic == Tactic::wall_hop) {
    mover.move = Move::wall_hop;
    mover.wall_hopped = true;
    mover.velocity = flattened(mover.velocity) + choice.push + up * jump_speed(body, settings);
    return Traversal::wall_hop;
  }
  mover.manoeuvre = choice.plan;
  mover.crouched = true;
  mover.move = tactic == Tactic::vault ? Move::vault : Move::mantle;
  return tactic == Tactic::vault ? Traversal::vault : Traversal::mantle;
}

void advance_climb(Mover& mover) {
  Manoeuvre& climb = mover.manoeuvre;
  const Vec3 next = climb.position_at(mover.move, ++climb.elapsed_ticks);
  mover.velocity = (next - mover.position) / tick_seconds;
  mover.position = next;
  // The body curls up as it rises, so the eyes pass under a lintel and never jump.
  const float risen = fraction_between(climb.path[0].y, climb.path[2].y, next.y);
  mover.crouch =
      climb.elapsed_ticks >= climb.leg_ticks[0] + climb.leg_ticks[1] ? 1 : std::max(mover.crouch, risen);
}

void leave_climb(Mover& mover, const MoveInput& input, const ParkourSettings& settings,
                 const Sweeper& sweeper) {
  const Manoeuvre& climb = mover.manoeuvre;
  const float wanted = input.move == Vec2{0} ? climb.yaw : yaw_of(input.direction());
  const float turn = glm::clamp(wrap_degrees(wanted - climb.yaw), -settings.vault_steer_degrees,
                                settings.vault_steer_degrees);
  mover.velocity = forward_of(climb.yaw + turn) * climb.speed;
  mover.grounded = sweeper.walkable(sweeper.sweep(mover.position, -up * (2 * skin)));
  mover.move = mover.grounded ? Move::crouch : Move::air;
}

bool traversal_goes_on(const Mover& mover) {
  if (mover.move == Move::wall_hop) return !mover.grounded && mover.velocity.y > -hop_end_speed;
  if (mover.move == Move::dodge) return !mover.manoeuvre.finished();
  if (mover.move != Move::slide || !mover.grounded || mover.manoeuvre.finished()) return false;
  const bool stalled = glm::length(mover.velocity) < mover.manoeuvre.speed * (1 - stalled_share);
  return !stalled || !mover.crouched;
}

}  // namespace shackle
