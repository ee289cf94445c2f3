#include "shackle/parkour/bake.hpp"

#include <cmath>

#include "shackle/parkour/ledge_finder.hpp"
#include "shackle/parkour/low_area_finder.hpp"

namespace shackle {
namespace {

// A little more than the ledge finder looks behind an edge for what hides it.
constexpr float slab_metres = 0.025F;
constexpr float least_twice_area = 1e-6F;
constexpr float least_slope_rise = 0.2F;
constexpr float ceiling_cell_metres = 4;

/// A thin solid behind the triangle. That of a floor or a ceiling has upright sides, so as not to stick out
/// of the walls that it meets.
std::vector<Plane> slab_behind(const Triangle& corners, Vec3 normal) {
  const Vec3 back = std::abs(normal.y) > least_slope_rise ? up * std::copysign(1.0F, normal.y) : normal;
  const float offset = glm::dot(normal, corners[0]);
  std::vector<Plane> planes{{normal, offset}, {-normal, slab_metres * glm::dot(normal, back) - offset}};
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec3 side = normalized_or(glm::cross(corners[(index + 1) % corners.size()] - corners[index], back));
    planes.push_back({side, glm::dot(side, corners[index])});
  }
  return planes;
}

/// The back of a crate's lid is no ceiling, though the floor goes on beneath it.
void keep_those_under(std::span<const Box> ceilings, std::vector<LowArea>& areas) {
  const CellGrid grid{ceilings, ceiling_cell_metres};
  std::erase_if(areas, [&](const LowArea& area) {
    Vec2 sum{0};
    for (const Vec2 corner : area.footprint) sum += corner;
    const Vec3 middle = at_height(sum / static_cast<float>(area.footprint.size()), area.ceiling);
    bool covered = false;
    grid.each_in(Box::around(middle, Vec3{slab_metres / 2}),
                 [&](std::uint32_t /*index*/) { covered = true; });
    return !covered;
  });
}

}  // namespace

LedgeIndex bake_parkour(std::span<const Triangle> triangles, const Body& body) {
  std::vector<std::vector<Plane>> slabs;
  std::vector<Box> ceilings;
  for (const Triangle& corners : triangles) {
    const Vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float twice_area = glm::length(across);
    if (!std::isfinite(twice_area) || twice_area < least_twice_area) continue;
    slabs.push_back(slab_behind(corners, across / twice_area));
    if (across.y < 0) ceilings.push_back(bounds_around(corners));
  }
  const Polyhedra solids{slabs};
  std::vector<LowArea> low_areas = find_low_areas(solids, body);
  keep_those_under(ceilings, low_areas);
  return {find_all_ledges(solids, body), std::move(low_areas)};
}

LedgeIndex bake_parkour(std::span<const std::vector<Plane>> solids, const Body& body) {
  const Polyhedra shapes{solids};
  return {find_all_ledges(shapes, body), find_low_areas(shapes, body)};
}

}  // namespace shackle
