#include "shackle/modes/race/view/controls.hpp"

#include "shackle/input/actions.hpp"
#include "shackle/modes/race/shared/state.hpp"

namespace shackle::race {

Vec2 steering_of(const hud::LocalSeat& seat) {
  using input::Control;
  // A stick moves in a circle, which this stretches to the square around it.
  Vec2 lean = input::movement(seat.bindings, seat.devices);
  if (lean != Vec2{0}) lean *= glm::length(lean) / std::max(std::abs(lean.x), std::abs(lean.y));

  const auto push = [&](Control control) {
    const bool plays_card = std::ranges::any_of(card_actions, [&](input::Action card) {
      return std::ranges::count(seat.bindings[card], control) > 0;
    });
    return !plays_card && (seat.devices.held(control) || seat.devices.pressed(control)) ? 1.0F : 0.0F;
  };
  lean += Vec2{push(Control::pad_right) - push(Control::pad_left),
               push(Control::pad_up) - push(Control::pad_down)};
  if (input::held(seat.bindings, seat.devices, input::Action::fire)) lean.y = 1;
  if (input::held(seat.bindings, seat.devices, input::Action::aim)) lean.y = -1;
  return glm::clamp(lean, -1.0F, 1.0F);
}

Command Controls::read(const hud::LocalSeat& seat) {
  for (std::size_t slot = 0; slot < hand_slots; ++slot) {
    if (input::pressed(seat.bindings, seat.devices, card_actions[slot]) && !waiting_slots_.full())
      waiting_slots_.push_back(slot);
  }
  Command command;
  command.move = steering_of(seat);
  if (!waiting_slots_.empty()) {
    command.request = ask(Verb::play, waiting_slots_[0]);
    waiting_slots_.erase(0);
  }
  return command;
}

}  // namespace shackle::race
