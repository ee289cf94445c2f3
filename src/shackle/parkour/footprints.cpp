#include "shackle/parkour/footprints.hpp"

#include <algorithm>
#include <tuple>

namespace shackle {
namespace {

constexpr float sliver_metres = 0.002F;

/// Twice the area of a triangle on the map: positive if it is wound like an upward face.
float turn_through(Vec3 a, Vec3 b, Vec3 c) { return glm::cross(b - a, c - a).y; }

}  // namespace

Outline footprint_around(std::vector<Vec3> points) {
  if (points.size() < 3) return {};
  // Andrew's monotone chain: one side of the hull, and then the other.
  std::ranges::sort(points, {}, [](Vec3 point) { return std::tuple{point.x, point.z, point.y}; });
  Outline hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const Vec3 point : points) {
      while (hull.size() >= start + 2 && turn_through(hull[hull.size() - 2], hull.back(), point) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  for (std::size_t index = 0; index < hull.size() && hull.size() >= 3;) {
    const Vec3 before = hull[(index + hull.size() - 1) % hull.size()];
    const Vec3 after = hull[(index + 1) % hull.size()];
    if (turn_through(before, hull[index], after) > sliver_metres * glm::length(flattened(after - before))) {
      ++index;
    } else {
      hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
  return hull.size() < 3 ? Outline{} : hull;
}

float footprint_area(std::span<const Vec3> outline) {
  float twice = 0;
  for (std::size_t index = 2; index < outline.size(); ++index)
    twice += turn_through(outline[0], outline[index - 1], outline[index]);
  return std::abs(twice) / 2;
}

std::vector<Plane> footprint_sides(std::span<const Vec3> footprint, float margin) {
  std::vector<Plane> sides;
  for (std::size_t index = 0; index < footprint.size(); ++index) {
    const Vec3 normal =
        at_height(outward_from(footprint[index], footprint[(index + 1) % footprint.size()]), 0);
    sides.push_back({normal, glm::dot(normal, footprint[index]) + margin});
  }
  return sides;
}

std::vector<Outline> without_hole(std::vector<Outline> pieces, std::span<const Plane> hole) {
  if (hole.empty()) return pieces;
  std::vector<Outline> left;
  for (Outline& piece : pieces) {
    if (is_sliver(clipped(piece, hole))) {
      left.push_back(std::move(piece));
      continue;
    }
    for (const Plane& side : hole) {
      Outline outside = clipped(piece, std::array{flipped(side)});
      if (!is_sliver(outside)) left.push_back(std::move(outside));
      piece = clipped(piece, std::array{side});
    }
  }
  return left;
}

bool is_sliver(std::span<const Vec3> outline) {
  if (outline.size() < 3) return true;
  return footprint_area(outline) <= sliver_metres * glm::length(flattened(bounds_around(outline).size()));
}

}  // namespace shackle
