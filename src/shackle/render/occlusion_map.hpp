#pragma once

#include <span>
#include <vector>

#include "shackle/render/frustum.hpp"

namespace shackle::render {

/// A coarse depth buffer on the CPU. A cell takes a face only if all of it is covered, and at its farthest
/// depth, so the map may keep a thing that is hidden but never hides one that shows.
class OcclusionMap {
 public:
  /// Empties it, for a lens with perspective.
  void begin(const Lens& lens);
  /// Adds an opaque, convex face, whose corners run counter-clockwise from in front of its plane.
  void add(const Plane& plane, std::span<const Vec3> corners);
  bool hides(const Box& box) const;

 private:
  static constexpr int columns = 256;
  static constexpr int rows = 144;
  static constexpr Vec2 middle{columns / 2, rows / 2};

  static std::size_t start_of(int row) { return static_cast<std::size_t>(row) * columns; }

  Vec3 eye_{0};
  /// From an offset from the eye to its depth, in Z, and to that times its cells from the middle.
  Mat3 project_{1};
  Mat3 project_normal_{1};
  std::vector<float> nearness_;  ///< One over depth, which is linear across a face.
  std::vector<Vec3> edges_;      ///< Kept only for its memory.
};

}  // namespace shackle::render
