#pragma once

#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// What a parkour move asks of the camera, eased in and out. A boom that meets a solid has to shorten at
/// once, so most of this is about getting it out of the obstacle's way beforehand.
struct MoveFollower {
  Lean lean;
  float calm = 0;  ///< 1 in a vault or mantle and just after, while the eyes follow the feet loosely.
  float tuck = 0;  ///< 1 when the boom is level and straight behind, to go through a window or under a pipe.
  float duck = 0;  ///< 1 when it is down at a crouched figure's eyes, for that pipe.
  float lift = 0;  ///< 1 when it is held at `clear_height` or above, to go over what was vaulted.
  float clear_height = 0;
  float draw_in = 0;  ///< The share of the boom that is given up, for a figure about to drop behind a wall.

  void update(const WorldView& view, const Pose& pose, const RigSettings& settings, float seconds);

 private:
  float since_climb_seconds_ = 1;
  float since_vault_seconds_ = 1;
  float since_gap_seconds_ = 1;
};

}  // namespace shackle::render
