#pragma once

#include <optional>

#include "shackle/input/bindings.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::hud {

class SeatHud;

/// Where a player who is seen from above aims.
struct Aiming {
  /// How far out the mark is, for a player with no pointer.
  static constexpr float stick_metres = 4;

  float yaw = 0;
  float metres = stick_metres;
  std::optional<Vec2> pointer;  ///< In pixels from the top left, while the mouse aims.

  /// At the muzzle's height.
  Vec3 point(const WorldView& view) const;
};

/// One of the players at the screen, on one frame.
struct SeatFrame {
  SeatHud& hud;
  const WorldView& view;
  input::Labels labels;
  Target target{};
  Aiming aiming{};
  bool lacks_pad = false;  ///< And has nothing else to play with.
};

}  // namespace shackle::hud
