#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shackle/input/devices.hpp"

namespace shackle::input {

inline constexpr std::size_t couch_players = 2;

/// The platform's name for a gamepad, for as long as it stays plugged in.
using PadId = int;

/// The devices of one machine: all together, for menus and a lone player, and dealt out to two who share the
/// screen. The first has the keys and the mouse. The second is served first with a gamepad, and each keeps
/// theirs until it is unplugged.
class Couch {
 public:
  Couch() { players_[1].take_up_pad(); }

  void begin_frame();
  void plug_in(PadId pad);
  /// A spare gamepad takes its place.
  void unplug(PadId pad);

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
  std::array<Devices, couch_players> players_;
  std::array<std::optional<PadId>, couch_players> pads_;
  std::vector<PadId> spares_;
};

}  // namespace shackle::input
