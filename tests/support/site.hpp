#pragma once

#include "shackle/core/random.hpp"
#include "support/sketch.hpp"

namespace shackle::test {

/// A place and a turn to build at. In its own frame, runners come from +Z and head towards -Z.
struct Site {
  Vec3 origin{0};
  float yaw = 0;

  /// Within `scatter` of a point on the ground, at any rotation.
  static Site random(Random& random, Vec2 near, float scatter) {
    const Vec2 point = near + random.in_disc(scatter);
    return {at_height(point, 0), random.uniform(-180, 180)};
  }

  Transform frame() const { return {origin, rotation_of(yaw)}; }
  Vec3 to_world(Vec3 local) const { return frame().to_world(local); }
  Vec3 to_local(Vec3 world) const { return frame().to_local(world); }

  Solid solid(std::vector<Plane> planes) const {
    for (Plane& plane : planes) plane = frame().to_world(plane);
    return {std::move(planes), MaterialId{0}};
  }
  Solid box(Vec3 min, Vec3 max) const { return solid(planes_of(Box{min, max})); }

  /// A wall 0.3 m thick and too high to climb, with a window in its middle.
  std::vector<Solid> window(float width, float sill, float lintel) const {
    const float jamb = width / 2;
    return {box({-4, 0, -0.3F}, {-jamb, 6, 0}), box({jamb, 0, -0.3F}, {4, 6, 0}),
            box({-jamb, 0, -0.3F}, {jamb, sill, 0}), box({-jamb, lintel, -0.3F}, {jamb, 6, 0})};
  }
};

}  // namespace shackle::test
