#pragma once

#include "shackle/modes/race/view/world/balls.hpp"

namespace shackle::race::world {

/// Follows one ball. Each thing that it eases is relative to the ball, so speed adds no lag and no judder.
class ChaseCamera {
 public:
  void observe(const Showing& showing, const Passage& passage, const Racer& racer, const ShownBall& ball);
  void shake(float degrees) { shake_ = std::max(shake_, degrees); }

  /// Made for a wide picture. `fitted` suits it to another.
  const render::Camera& camera() const { return camera_; }
  /// The same, without its roll, its shake or its widening with speed.
  render::Camera steady(const ChaseSettings& settings) const;

 private:
  render::Camera behind(const Showing& showing, const ShownBall& ball) const;
  void keep_clear(const Showing& showing, const ShownBall& ball, float release);
  void watch_fall(const ShownBall& ball, float seconds);

  render::Camera camera_;
  float yaw_ = 0;
  float slope_ = 0;
  float pace_ = 0;
  float bulk_ = 0;      ///< How much larger than usual the ball is.
  float flourish_ = 0;  ///< From 0 behind the ball to 1 in front of it, once it has finished.
  float shake_ = 0;
  float nod_ = 0;   ///< The shake's part in the pitch.
  float boom_ = 1;  ///< The share of its distance from the ball that obstacles leave it.
  Vec2 lag_{0};     ///< Of its aim from the ball: to the right, and up.
  Vec3 slip_{0};    ///< From where it should be, after a fall that came to nothing.
  Vec3 last_centre_{0};
  bool falling_ = false;
};

/// Looks down on the leaders from behind and to one side.
class OverviewCamera {
 public:
  void observe(const Showing& showing, const Passage& passage, const Balls& balls);

  const render::Camera& camera() const { return camera_; }
  float along() const { return along_; }

 private:
  render::Camera camera_;
  Vec3 focus_{0};
  float yaw_ = 0;
  float spread_ = 0;
  float along_ = 0;
};

/// Keeps about as much in view from side to side, in a picture of any shape.
render::Camera fitted(render::Camera camera, const render::Viewport& viewport);

}  // namespace shackle::race::world
