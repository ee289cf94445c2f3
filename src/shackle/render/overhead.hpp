#pragma once

#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// The part of `CameraRig` that looks down on a figure, with north up. The figure's own movement is followed
/// with no lag, since aiming starts from where it is on the screen; all else is eased.
class Overhead {
 public:
  /// `companion` is kept in view as well, if there is one.
  void update(const OverheadSettings& settings, const Pose& pose, const Pose* companion, float aim_yaw,
              float seconds);

  const Camera& camera() const { return camera_; }
  /// None on the way down from the plane, when roofs are what a player steers by.
  const std::optional<Cutaway>& cutaway() const { return cutaway_; }

 private:
  Camera camera_;
  std::optional<Cutaway> cutaway_;
  Lookout lookout_;
  Vec3 offset_{0};     ///< From the figure to the middle of the picture.
  float footing_ = 0;  ///< Where the feet last stood, so that a jump moves neither the camera nor the cut.
  float floor_ = 0;    ///< The same, eased.
  float headroom_ = 0;
};

}  // namespace shackle::render
