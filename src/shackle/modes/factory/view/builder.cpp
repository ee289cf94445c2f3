#include "shackle/modes/factory/view/builder.hpp"

namespace shackle::factory::screens {
namespace {

using input::Control;

bool can_build(const WorldView& view) {
  return is_own_robot(view) && view.character.standing() && rules_of(view).state.playing();
}

bool among(const input::BoundControls& controls, Control control) {
  return std::ranges::find(controls, control) != controls.end();
}

}  // namespace

float turret_health(const WorldView& view, std::uint16_t serial) {
  const Entity* turret = find_entity(view, serial);
  return turret == nullptr ? 1 : turret->health;
}

void Builder::adapt(input::Bindings& bindings) {
  bindings[build_again] = std::exchange(bindings[Action::inventory], {});
  const auto on_pad = [&](Action action) { return input::control_of(bindings, action, true); };
  const std::optional<Control> forward = on_pad(Action::throw_frag);
  const std::optional<Control> backward = on_pad(Action::reload);
  const std::optional<Control> spare = on_pad(Action::next_weapon);
  // A player who has a button for the previous weapon has a layout of their own.
  if (!forward || !backward || !spare || on_pad(Action::previous_weapon)) return;
  input::rebind(bindings, Action::next_weapon, *forward);
  input::rebind(bindings, Action::reload, *spare);
  input::rebind(bindings, Action::previous_weapon, *backward);
}

input::BoundControls Builder::controls_of_slot(std::size_t slot, const input::Bindings& bindings) {
  constexpr std::size_t digits = 10;
  if (slot < 2) return bindings[slot == 0 ? Action::weapon_1 : Action::weapon_2];
  input::BoundControls controls;
  const auto digit = static_cast<Control>(static_cast<std::size_t>(Control::digit_1) + slot);
  if (slot < digits && !input::is_bound(bindings, digit)) controls.push_back(digit);
  return controls;
}

void Builder::observe(const WorldView& view) {
  if (!can_build(view)) put_away();
  if (!commanded_) yaw_ = view.character.yaw;
  survey(view);
}

void Builder::survey(const WorldView& view) {
  prospect_ = {};
  if (!can_build(view)) return;
  const Rules& rules = rules_of(view);
  const LevelSpace space = view.space();
  prospect_ = prospect_of(view.character, yaw_, rules, space,
                          [&](std::uint16_t serial) { return turret_health(view, serial); });
  if (held_) site_ = building_site(view.character, yaw_, pitch_, held_, rules, view.setting, space);
}

void Builder::hold(TurretKindId kind) {
  held_ = kind;
  if (kind) last_held_ = kind;
}

bool Builder::put_away() { return static_cast<bool>(std::exchange(held_, {})); }

/// The blaster has a place in the ring, between the last turret and the first.
void Builder::step(int way, const State& state) {
  const std::ptrdiff_t blaster = std::ssize(state.arsenal);
  const std::ptrdiff_t from = std::ranges::find(state.arsenal, held_) - state.arsenal.begin();
  const std::ptrdiff_t to = (from + way + blaster + 1) % (blaster + 1);
  hold(to == blaster ? TurretKindId{} : state.arsenal[static_cast<std::size_t>(to)]);
}

void Builder::read(const input::Devices& devices, input::Bindings& bindings, const WorldView& view,
                   Sounds& sounds) {
  const State& state = rules_of(view).state;
  const bool able = can_build(view) && !state.arsenal.empty();
  const TurretKindId before = held_;
  bool shoots = false;
  bool took_trigger = false;
  // In the order of pressing, so that a slow frame does what several quick ones would.
  for (const Control control : able ? devices.presses() : std::span<const Control>{}) {
    const auto is = [&](Action action) { return among(bindings[action], control); };
    if (held_ && (is(Action::fire) || is(cancel))) {
      if (is(Action::fire)) to_build_ = held_;
      took_trigger = true;
      put_away();
      continue;
    }
    shoots |= is(Action::fire);
    to_dismantle_ |= is(dismantle);
    if (is(Action::next_weapon) || is(Action::previous_weapon)) step(is(Action::next_weapon) ? 1 : -1, state);
    if (is(build_again))
      hold(held_ ? TurretKindId{} : state.has(last_held_) ? last_held_ : state.arsenal.front());
    for (std::size_t slot = 0; slot < state.arsenal.size(); ++slot) {
      if (among(controls_of_slot(slot, bindings), control))
        hold(held_ == state.arsenal[slot] ? TurretKindId{} : state.arsenal[slot]);
    }
  }
  if (held_ && held_ != before) sounds.emplace_back("factory_select");

  for (const Action own : {Action::weapon_1, Action::weapon_2, Action::next_weapon, Action::previous_weapon,
                           dismantle, build_again})
    bindings[own].clear();
  if (!held_ && !took_trigger) return;
  bindings[cancel].clear();
  if (!shoots || took_trigger) bindings[Action::fire].clear();
}

void Builder::complete(Command& command, const WorldView& view, Sounds& sounds) {
  commanded_ = true;
  yaw_ = command.yaw;
  pitch_ = command.pitch;
  survey(view);
  const bool uses = command.buttons.has(Button::use);
  if (!std::exchange(using_, uses) && uses && std::holds_alternative<Nothing>(command.target) &&
      prospect_.cost > rules_of(view).state.scrap)
    sounds.emplace_back("factory_refuse");

  if (!std::holds_alternative<Nothing>(command.request)) return;
  if (const TurretKindId kind = std::exchange(to_build_, {})) {
    const Site site =
        building_site(view.character, yaw_, pitch_, kind, rules_of(view), view.setting, view.space());
    if (site.obstacle == Obstacle::none) {
      command.request = ask(Verb::build, kind.index());
      return;
    }
    // It stays in hand, and the prompt says what is wrong.
    hold(kind);
    site_ = site;
    sounds.emplace_back("factory_refuse");
  } else if (std::exchange(to_dismantle_, false) && prospect_.is_turret()) {
    command.request = ask(Verb::dismantle);
  }
}

}  // namespace shackle::factory::screens
