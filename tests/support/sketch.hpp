#pragma once

#include "shackle/collision/brush.hpp"
#include "shackle/level/level.hpp"

namespace shackle::test {

/// Builds a small level by hand, on a square of ground whose top is at height 0.
struct Sketch {
  Level level;

  explicit Sketch(float half_size = 12) {
    level.materials.add("concrete", {});
    level.boundary = {
        {{-half_size, -half_size}, {half_size, -half_size}, {half_size, half_size}, {-half_size, half_size}}};
    box({-half_size, -1, -half_size}, {half_size, 0, half_size});
  }

  static Solid solid(Vec3 min, Vec3 max) { return {planes_of(Box{min, max}), MaterialId{0}}; }

  void box(Vec3 min, Vec3 max) { level.solids.push_back(solid(min, max)); }
  void door(Vec3 min, Vec3 max, Vec3 slide) { level.doors.push_back({{solid(min, max)}, slide}); }

  /// A wedge that fills half the box, and rises towards +X.
  void ramp(Vec3 min, Vec3 max) {
    Solid wedge = solid(min, max);
    const Vec3 normal = glm::normalize(Vec3{min.y - max.y, max.x - min.x, 0});
    wedge.planes.push_back({normal, glm::dot(normal, min)});
    level.solids.push_back(wedge);
  }

  /// A wall along X through the origin, with a gap of that width around `gap_x`.
  void wall_with_gap(float gap_x, float gap_width) {
    const float half_size = level.boundary[2].x;
    box({-half_size, 0, -0.1F}, {gap_x - gap_width / 2, 3, 0.1F});
    box({gap_x + gap_width / 2, 0, -0.1F}, {half_size, 3, 0.1F});
  }
};

}  // namespace shackle::test
