#include "shackle/parkour/polyhedra.hpp"

#include <algorithm>

#include "shackle/parkour/parallel.hpp"

namespace shackle {
namespace {

constexpr float polyhedron_cell_metres = 4;

Outline behind_plane(std::span<const Vec3> outline, const Plane& plane) {
  Outline kept;
  kept.reserve(outline.size() + 1);
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Vec3 a = outline[index];
    const Vec3 b = outline[(index + 1) % outline.size()];
    const float from = plane.distance_to(a);
    const float to = plane.distance_to(b);
    if (from <= 0) kept.push_back(a);
    if (std::min(from, to) < 0 && std::max(from, to) > 0) kept.push_back(a + (b - a) * (from / (from - to)));
  }
  return kept;
}

}  // namespace

Polyhedra::Polyhedra(std::span<const std::vector<Plane>> solids) : solids_(solids.size()) {
  each_in_parallel(solids.size(), [&](std::size_t index) {
    Polyhedron& solid = solids_[index];
    solid.faces = faces_of(solids[index]);
    for (const Face& face : solid.faces) solid.bounds.include(bounds_around(face.corners));
  });
  std::erase_if(solids_, [](const Polyhedron& solid) { return solid.faces.empty(); });
  std::vector<Box> bounds;
  bounds.reserve(solids_.size());
  for (const Polyhedron& solid : solids_) bounds.push_back(solid.bounds);
  grid_ = CellGrid{bounds, polyhedron_cell_metres};
}

std::vector<const Polyhedron*> Polyhedra::near(const Box& area) const {
  std::vector<const Polyhedron*> found;
  grid_.each_in(area, [&](std::uint32_t index) { found.push_back(&solids_[index]); });
  std::ranges::sort(found);
  return found;
}

Outline clipped(std::span<const Vec3> outline, std::span<const Plane> planes) {
  // Most polygons are wholly in front of one plane, which takes no memory to find out.
  for (const Plane& plane : planes) {
    if (std::ranges::all_of(outline, [&](Vec3 corner) { return plane.distance_to(corner) > 0; })) return {};
  }
  Outline kept{outline.begin(), outline.end()};
  for (const Plane& plane : planes) {
    if (std::ranges::any_of(kept, [&](Vec3 corner) { return plane.distance_to(corner) > 0; }))
      kept = behind_plane(kept, plane);
  }
  return kept;
}

Box bounds_around(std::span<const Vec3> points) {
  Box bounds;
  for (const Vec3 point : points) bounds.include(point);
  return bounds;
}

}  // namespace shackle
