#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shackle/input/devices.hpp"

namespace shackle::input {

inline constexpr std::size_t couch_players = 2;

/// The platform's name for a gamepad, for as long as it stays plugged in.
using PadId = int;

struct Gamepad {
  PadId id = 0;
  std::string name{};
  /// The same when it is plugged in again. Two of one model with no serial number share it.
  std::string identity{};
  Devices devices{};
  bool just_plugged_in = true;  ///< In this frame.
};

/// The devices of one machine: all together, for menus and a lone player; one by one, for a `Party`; and
/// dealt out to two who share a camera. The first of those has the keys and the mouse. The second is served
/// first with a gamepad, and each keeps theirs until it is unplugged.
class Couch {
 public:
  Couch() {
    players_[1].take_up_pad();
    idle_pad_.take_up_pad();
  }

  void begin_frame();
  void plug_in(PadId pad, std::string name = {}, std::string identity = {});
  /// A spare gamepad takes its place.
  void unplug(PadId pad);

  /// Everything that must hear of what a gamepad does; or with none, of what the keys and the mouse do.
  std::vector<Devices*> fed_by(std::optional<PadId> pad);
  /// For when the window loses the focus.
  void release_all();
  /// Of every gamepad, and of those that are yet to be plugged in.
  void set_dead_zones(const DeadZones& zones);
  void set_names(const ControlNames& names);

  /// With the mouse.
  const Devices& keys() const { return keys_; }
  std::span<const Gamepad> gamepads() const { return gamepads_; }
  /// One that nobody touches.
  const Devices& idle_pad() const { return idle_pad_; }
  /// Null if it is not plugged in.
  const Gamepad* gamepad(PadId pad) const;

  Devices& all() { return all_; }
  const Devices& all() const { return all_; }
  Devices& of(std::size_t player) { return players_[player]; }
  const Devices& of(std::size_t player) const { return players_[player]; }
  /// None for a spare.
  std::optional<std::size_t> player_with(PadId pad) const;
  bool has_pad(std::size_t player) const { return pads_[player].has_value(); }

 private:
  void deal();

  Devices all_;
  Devices keys_;
  Devices idle_pad_;
  std::vector<Gamepad> gamepads_;
  std::array<Devices, couch_players> players_;
  std::array<std::optional<PadId>, couch_players> pads_;
  std::vector<PadId> spares_;
};

}  // namespace shackle::input
