#include "shackle/input/bindings.hpp"

#include <initializer_list>

namespace shackle::input {
namespace {

/// Swaps one control for another in place, or removes it.
void replace_control(BoundControls& controls, Control old, std::optional<Control> replacement) {
  const auto index = static_cast<std::size_t>(std::ranges::find(controls, old) - controls.begin());
  if (index == controls.size()) return;
  if (replacement) {
    controls[index] = *replacement;
  } else {
    controls.erase(index);
  }
}

bool plays_card(Action action) { return action >= Action::card_1; }

bool is_used_beside_cards(Action action) {
  return action <= Action::right || action == Action::fire || action == Action::aim || action >= Action::chat;
}

/// Whether some game would answer one press with both.
bool clash(Action one, Action other) {
  return !(plays_card(one) || plays_card(other)) ||
         (is_used_beside_cards(one) && is_used_beside_cards(other));
}

}  // namespace

Bindings default_bindings() {
  Bindings bindings;
  const auto bind = [&](Action action, std::initializer_list<Control> controls) {
    for (const Control control : controls) bindings[action].push_back(control);
  };
  bind(Action::forward, {Control::w, Control::up});
  bind(Action::back, {Control::s, Control::down});
  bind(Action::left, {Control::a, Control::left});
  bind(Action::right, {Control::d, Control::right});
  bind(Action::parkour, {Control::left_shift, Control::pad_left_stick});
  bind(Action::sprint, {Control::q});
  bind(Action::crouch, {Control::c, Control::left_ctrl, Control::pad_b});
  bind(Action::jump, {Control::space, Control::pad_a});
  bind(Action::fire, {Control::mouse_left, Control::pad_right_trigger});
  bind(Action::aim, {Control::mouse_right, Control::pad_left_trigger});
  bind(Action::reload, {Control::r, Control::pad_left_bumper});
  bind(Action::use, {Control::e, Control::pad_x});
  bind(Action::melee, {Control::f, Control::pad_right_stick});
  bind(Action::dodge, {Control::z, Control::mouse_4});
  bind(Action::throw_frag, {Control::g, Control::pad_right_bumper});
  bind(Action::throw_smoke, {Control::t, Control::pad_left});
  bind(Action::heal, {Control::h, Control::pad_down});
  bind(Action::weapon_1, {Control::digit_1});
  bind(Action::weapon_2, {Control::digit_2});
  bind(Action::next_weapon, {Control::wheel_down, Control::pad_y});
  bind(Action::previous_weapon, {Control::wheel_up});
  bind(Action::camera, {Control::v});
  bind(Action::map, {Control::m, Control::pad_back});
  bind(Action::inventory, {Control::tab, Control::i, Control::pad_up});
  bind(Action::upgrades, {Control::b});
  bind(Action::ping, {Control::x, Control::mouse_middle, Control::pad_right});
  bind(Action::chat, {Control::y});
  bind(Action::team_chat, {Control::u});
  bind(Action::scoreboard, {Control::p});
  bind(Action::pause, {Control::escape, Control::pad_start});
  bind(Action::overlay, {Control::f3});
  bind(Action::net_overlay, {Control::f4});
  bind(Action::card_1, {Control::j, Control::digit_1, Control::pad_x});
  bind(Action::card_2, {Control::k, Control::digit_2, Control::pad_a});
  bind(Action::card_3, {Control::l, Control::digit_3, Control::pad_b});
  return bindings;
}

Bindings browser_bindings() {
  Bindings bindings = default_bindings();
  // Crouching while walking forward would be Ctrl+W, which closes the tab, and the side button goes back.
  for (const Control control : {Control::left_ctrl, Control::mouse_4}) unbind(bindings, control);
  // F3 opens the search bar.
  rebind(bindings, Action::overlay, Control::f2);
  return bindings;
}

std::optional<Control> control_of(const Bindings& bindings, Action action, bool on_pad) {
  for (const Control control : bindings[action]) {
    if (is_pad(control) == on_pad) return control;
  }
  return std::nullopt;
}

bool is_bound(const Bindings& bindings, Control control) {
  return std::ranges::any_of(all<Action>(), [&](Action action) {
    return !plays_card(action) && std::ranges::find(bindings[action], control) != bindings[action].end();
  });
}

void rebind(Bindings& bindings, Action action, Control control) {
  const std::optional<Control> old = control_of(bindings, action, is_pad(control));
  if (old == control) return;
  BoundControls& own = bindings[action];
  replace_control(own, control, std::nullopt);
  for (const Action other : all<Action>()) {
    if (clash(action, other)) replace_control(bindings[other], control, old);
  }
  if (old) {
    replace_control(own, *old, control);
  } else {
    if (own.full()) own.pop_back();
    own.push_back(control);
  }
}

void unbind(Bindings& bindings, Control control) {
  for (BoundControls& controls : bindings.values) replace_control(controls, control, std::nullopt);
}

std::string Labels::of(Action action) const {
  const bool on_pad = devices_->using_pad();
  std::optional<Control> control = control_of(*bindings_, action, on_pad);
  if (!control) control = control_of(*bindings_, action, !on_pad);
  return control ? devices_->label(*control) : devices_->unbound_label();
}

}  // namespace shackle::input
