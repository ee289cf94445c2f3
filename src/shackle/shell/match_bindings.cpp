#include "shackle/shell/match_bindings.hpp"

#include <utility>

namespace shackle::shell {
namespace {

/// Settings that were saved before an action existed may have given its default to another, which keeps it.
void append_unclaimed(input::Bindings& bindings, input::Action action, const input::BoundControls& wanted) {
  for (const input::Control control : wanted) {
    if (!input::is_bound(bindings, control) && !bindings[action].full()) bindings[action].push_back(control);
  }
}

void borrow_pad_button(input::Bindings& bindings, input::Action action, input::Action lender) {
  const std::optional<input::Control> button = input::control_of(bindings, lender, true);
  if (button && !input::control_of(bindings, action, true)) input::rebind(bindings, action, *button);
}

}  // namespace

input::Bindings match_bindings(input::Bindings bindings, const Tables& tables) {
  using input::Action;
  const input::BoundControls dodge = std::exchange(bindings[Action::dodge], {});
  const input::BoundControls upgrades = std::exchange(bindings[Action::upgrades], {});
  if (tables.movement.dodge.enabled) {
    if (tables.view.top_down) bindings[Action::dodge] = std::exchange(bindings[Action::aim], {});
    append_unclaimed(bindings, Action::dodge, dodge);
    borrow_pad_button(bindings, Action::dodge, Action::melee);
  }
  if (tables.upgrades.enabled) {
    append_unclaimed(bindings, Action::upgrades, upgrades);
    borrow_pad_button(bindings, Action::upgrades, Action::inventory);
  }
  return bindings;
}

}  // namespace shackle::shell
