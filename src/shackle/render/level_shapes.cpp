#include "shackle/render/level_shapes.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::render {

bool ShapedSolid::see_through() const {
  return material.pattern == Pattern::glass || material.pattern == Pattern::grating ||
         material.pattern == Pattern::bars;
}

bool ShapedSolid::contains(Vec3 point) const {
  return bounds.contains(point) &&
         std::ranges::all_of(faces, [&](const Face& face) { return face.plane.distance_to(point) <= 0; });
}

std::optional<Stretch> ShapedSolid::crossing(Vec3 point, int axis) const {
  // A line that runs along the seam of two solids must not slip between them.
  constexpr float seam_metres = 1e-3F;
  point[axis] = 0;
  Stretch inside{bounds.min[axis], bounds.max[axis]};
  for (const Face& face : faces) {
    const float slope = face.plane.normal[axis];
    const float height = face.plane.distance_to(point) - seam_metres;
    if (std::abs(slope) < 1e-6F) {
      if (height > 0) return std::nullopt;
    } else if (slope > 0) {
      inside.to = std::min(inside.to, -height / slope);
    } else {
      inside.from = std::max(inside.from, -height / slope);
    }
  }
  if (inside.from > inside.to) return std::nullopt;
  return inside;
}

LevelShapes::LevelShapes(const Level& level) : sea_level(level.sea_level) {
  const auto add = [&](const Solid& solid, DoorId door, Vec3 slide) {
    const Material& material = level.materials[solid.material];
    if (material.pattern == Pattern::hidden) return;
    ShapedSolid shaped{faces_of(solid.planes), {}, material, solid.trim, door, slide};
    for (const Face& face : shaped.faces) {
      for (const Vec3 corner : face.corners) shaped.bounds.include(corner);
    }
    if (shaped.faces.empty()) return;
    bounds.include(shaped.bounds);
    solids.push_back(std::move(shaped));
  };
  for (const Solid& solid : level.solids) add(solid, {}, Vec3{0});
  for (std::size_t index = 0; index < level.doors.size(); ++index) {
    for (const Solid& solid : level.doors[index].solids) add(solid, DoorId{index}, level.doors[index].slide);
  }
  if (bounds.empty()) bounds = Box::around(Vec3{0}, Vec3{1});
}

MapGrid MapGrid::over(const Box& box, float margin, int across) {
  const float metres = std::max(box.size().x, box.size().z) + 2 * margin;
  return {map_point(box.centre()) - metres / 2, metres / static_cast<float>(across), across};
}

std::vector<float> shore_distances(const LevelShapes& shapes, const MapGrid& grid) {
  const float sea = *shapes.sea_level;
  std::vector<float> distances(grid.count(), grid.metres());
  for (const ShapedSolid& solid : shapes.solids) {
    if (solid.bounds.min.y > sea || solid.bounds.max.y < sea) continue;
    grid.each_under(solid.bounds, [&](std::size_t cell, Vec2 centre) {
      if (solid.contains(at_height(centre, sea))) distances[cell] = 0;
    });
  }
  // A chamfer transform: one sweep down the rows, and one back up.
  const float diagonal = grid.cell_metres * std::sqrt(2.0F);
  for (const int step : {1, -1}) {
    const int start = step > 0 ? 0 : grid.across - 1;
    for (int y = start + step; y >= 0 && y < grid.across; y += step) {
      for (int x = start; x >= 0 && x < grid.across; x += step) {
        const auto at = [&](int dx, int dy) { return distances[grid.index_of(x + dx, y + dy)]; };
        distances[grid.index_of(x, y)] =
            std::min({at(0, 0), std::min(at(-step, 0), at(0, -step)) + grid.cell_metres,
                      std::min(at(-1, -step), at(1, -step)) + diagonal});
      }
    }
  }
  return distances;
}

}  // namespace shackle::render
