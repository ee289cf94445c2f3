#include "shackle/modes/royale/shared/rules.hpp"

#include <algorithm>

#include "shackle/core/form.hpp"
#include "shackle/core/wire.hpp"

namespace shackle::royale {

const Placing* State::placing_of(Team team) const {
  const auto found = std::ranges::find(placings, team, &Placing::team);
  return found != placings.end() ? &*found : nullptr;
}

void Rules::before_move(Character& character, const Command& command, Tick tick) const {
  Mover& mover = character.mover;
  if (mover.move != Move::ride) return;
  const bool wants_out = command.buttons.has(Button::jump) && tick >= state.flight.first_jump;
  if (wants_out || tick >= state.flight.last_jump) {
    mover.move = Move::freefall;
    mover.velocity = Vec3{0};
    // The press that leaves the plane must not also open the parachute.
    character.held.set(Button::jump);
  } else {
    mover.position = state.flight.position_at(static_cast<float>(tick + 1));
    mover.velocity = state.flight.velocity();
  }
}

void Rules::write_state(BitWriter& writer) const { write_value(writer, state); }
void Rules::read_state(BitReader& reader) { read_value(reader, state); }

const Form* Rules::state_form() const { return form_of<State>(); }

}  // namespace shackle::royale
