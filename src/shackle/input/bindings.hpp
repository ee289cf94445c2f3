#pragma once

#include "shackle/input/devices.hpp"

namespace shackle::input {

enum class Action : std::uint8_t {
  forward,
  back,
  left,
  right,
  parkour,
  sprint,
  crouch,
  jump,
  fire,
  aim,
  reload,
  use,
  melee,
  dodge,
  throw_frag,
  throw_smoke,
  heal,
  weapon_1,
  weapon_2,

  next_weapon,
  previous_weapon,
  camera,
  map,
  inventory,
  upgrades,
  ping,
  chat,
  team_chat,
  scoreboard,
  pause,
  overlay,
  net_overlay,
  card_1,
  card_2,
  card_3,
};
constexpr auto names_of(Action /*tag*/) {
  return names("forward", "back", "left", "right", "parkour", "sprint", "crouch", "jump", "fire", "aim",
               "reload", "use", "melee", "dodge", "throw_frag", "throw_smoke", "heal", "weapon_1", "weapon_2",
               "next_weapon", "previous_weapon", "camera", "map", "inventory", "upgrades", "ping", "chat",
               "team_chat", "scoreboard", "pause", "overlay", "net_overlay", "card_1", "card_2", "card_3");
}

inline constexpr std::size_t most_controls_per_action = 4;
using BoundControls = FixedVector<Control, most_controls_per_action>;
using Bindings = EnumArray<Action, BoundControls>;

Bindings default_bindings();
/// The same, but for the keys and buttons that a browser keeps for itself.
Bindings browser_bindings();

/// The first of an action's controls that is on the gamepad, or the first that is not.
std::optional<Control> control_of(const Bindings& bindings, Action action, bool on_pad);

/// Whether any action on foot has a control. Cards are never played there, so they may share its controls.
bool is_bound(const Bindings& bindings, Control control);

/// Puts a control in place of the action's first on the same kind of device. An action that had the control,
/// and is of use in the same game, gets the replaced one in exchange, so that rebinding strands nothing.
void rebind(Bindings& bindings, Action action, Control control);

/// Takes a control from every action that has it.
void unbind(Bindings& bindings, Control control);

/// What a prompt should tell the player to press: their own binding, on the device in their hands, as their
/// keyboard's layout prints it.
class Labels {
 public:
  Labels(const Bindings& bindings, const Devices& devices) : bindings_(&bindings), devices_(&devices) {}

  /// Says so if the action has no control.
  std::string of(Action action) const;
  std::string of(Control control) const { return devices_->label(control); }
  const Bindings& bindings() const { return *bindings_; }
  bool on_pad() const { return devices_->using_pad(); }

 private:
  const Bindings* bindings_;
  const Devices* devices_;
};

}  // namespace shackle::input
