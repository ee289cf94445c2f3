#pragma once

#include "shackle/render/camera.hpp"
#include "shackle/shell/settings.hpp"

namespace shackle::shell {

/// A camera that the player flies, through walls too.
class FreeCamera {
 public:
  explicit FreeCamera(const render::Camera& start) : camera_{start.position, start.yaw, start.pitch} {}

  /// The mouse turns it only while its right button is held, since the pointer is needed for the timeline.
  void fly(const input::Devices& devices, const Settings& settings, float seconds);

  const render::Camera& camera() const { return camera_; }
  bool looking_around() const { return looking_around_; }

 private:
  render::Camera camera_;
  Vec3 velocity_{0};
  bool looking_around_ = false;
};

}  // namespace shackle::shell
