#pragma once

#include "shackle/level/level.hpp"
#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"

namespace shackle::render {

/// The live picture behind the menus: a few figures idle on the right, while the camera drifts around them.
class MenuScene {
 public:
  /// Borrows `staging`. Picks the level's foothold with the best view; a level with none is seen from the
  /// air. The figures face `sun_yaw`, so that they are lit.
  MenuScene(const Staging& staging, const Level& level, float sun_yaw = 120);

  /// Clears the scene and fills in its camera and lists, for a time on a steady clock.
  void show(float clock_seconds, Scene& scene) const;

 private:
  const Staging* staging_;
  Vec3 middle_{0};            ///< Of the level.
  float span_ = 0;            ///< From the middle to a corner.
  std::optional<Vec3> spot_;  ///< Where the figures stand.
  float yaw_ = 0;             ///< The way that the camera looks, in the middle of its drift.
};

}  // namespace shackle::render
