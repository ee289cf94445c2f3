#include "shackle/parkour/low_area_finder.hpp"

#include <algorithm>

#include "shackle/parkour/footprints.hpp"
#include "shackle/parkour/parallel.hpp"

// Changing what this file makes of a level means raising `bake_version` in nav/baked_level.cpp.

namespace shackle {
namespace {

constexpr float least_overhang = 0.01F;
// Floors or ceilings this near each other are one.
constexpr float level_metres = 0.003F;
constexpr float patch_cell_metres = 4;

/// A convex part of one ceiling that is low over one floor.
struct LowPatch {
  Outline outline;  ///< On the ceiling.
  Plane floor;
  Plane ceiling;
};

float height_over(const Plane& floor, Vec3 point) { return floor.distance_to(point) / floor.normal.y; }
Plane raised(const Plane& plane, float height) {
  return {plane.normal, plane.offset + plane.normal.y * height};
}

/// Takes from a patch whatever is within `margin` of the parts of solids that are between two planes.
std::vector<Outline> clear_of_solids(const LowPatch& patch, const std::array<Plane, 2>& between, float margin,
                                     const Polyhedra& solids, const Body& body) {
  Box area = bounds_around(patch.outline).grown({margin, 0, margin});
  area.min.y -= body.height;
  std::vector<Outline> pieces{patch.outline};
  for (const Polyhedron* solid : solids.near(area)) {
    std::vector<Vec3> corners;
    for (const Face& face : solid->faces) {
      const Outline part = clipped(face.corners, between);
      corners.insert(corners.end(), part.begin(), part.end());
    }
    pieces = without_hole(std::move(pieces), footprint_sides(footprint_around(std::move(corners)), margin));
    if (pieces.empty()) break;
  }
  return pieces;
}

void add_patches(const Face& ceiling, const Face& floor, const Polyhedra& solids, const Body& body,
                 std::vector<LowPatch>& patches) {
  // Feet rest a skin above the floor, so a ceiling at exactly a body's height is too low for it.
  const std::array low{raised(floor.plane, body.height + skin),
                       flipped(raised(floor.plane, body.crouched_height + skin))};
  LowPatch patch{clipped(ceiling.corners, low), floor.plane, ceiling.plane};
  if (is_sliver(patch.outline)) return;
  patch.outline = clipped(patch.outline, footprint_sides(footprint_around(floor.corners)));
  if (is_sliver(patch.outline)) return;
  const std::array gap{flipped(raised(floor.plane, level_metres)),
                       flipped(raised(ceiling.plane, -level_metres))};
  for (Outline& piece : clear_of_solids(patch, gap, 0, solids, body))
    patches.push_back({footprint_around(std::move(piece)), floor.plane, ceiling.plane});
}

std::vector<LowPatch> patches_under(const Polyhedron& solid, const Polyhedra& solids, const Body& body) {
  const float floor_rise = cos_degrees(body.steepest_slope_degrees);
  std::vector<LowPatch> patches;
  for (const Face& ceiling : solid.faces) {
    if (ceiling.plane.normal.y > -least_overhang) continue;
    Box below = bounds_around(ceiling.corners);
    below.min.y -= body.height + skin;
    below.max.y -= body.crouched_height;
    for (const Polyhedron* other : solids.near(below)) {
      for (const Face& floor : other->faces) {
        if (floor.plane.normal.y >= floor_rise) add_patches(ceiling, floor, solids, body, patches);
      }
    }
  }
  std::erase_if(patches, [](const LowPatch& patch) { return patch.outline.empty(); });
  return patches;
}

/// Widens `whole` by `piece`, if they share a floor and a ceiling and together are convex.
bool absorb(LowPatch& whole, const LowPatch& piece) {
  const auto is_level = [&](Vec3 corner) {
    return std::abs(whole.ceiling.distance_to(corner)) < level_metres &&
           std::abs(height_over(whole.floor, corner) - height_over(piece.floor, corner)) < level_metres;
  };
  if (!std::ranges::all_of(piece.outline, is_level)) return false;
  Outline both = whole.outline;
  both.insert(both.end(), piece.outline.begin(), piece.outline.end());
  both = footprint_around(std::move(both));
  if (both.empty()) return false;
  const auto rest = without_hole({both}, footprint_sides(whole.outline));
  if (!without_hole(rest, footprint_sides(piece.outline)).empty()) return false;
  whole.outline = std::move(both);
  return true;
}

/// One pass, in which each patch takes in its neighbours. Returns whether any did.
bool join_neighbours(std::vector<LowPatch>& patches) {
  std::vector<Box> bounds;
  bounds.reserve(patches.size());
  for (const LowPatch& patch : patches) bounds.push_back(bounds_around(patch.outline));
  const CellGrid grid{bounds, patch_cell_metres};
  for (std::size_t index = 0; index < patches.size(); ++index) {
    if (patches[index].outline.empty()) continue;
    grid.each_in(bounds[index], [&](std::uint32_t other) {
      LowPatch& piece = patches[other];
      if (other != index && !piece.outline.empty() && absorb(patches[index], piece)) piece.outline.clear();
    });
  }
  return std::erase_if(patches, [](const LowPatch& patch) { return patch.outline.empty(); }) > 0;
}

bool admits_a_body(const LowPatch& patch, const Polyhedra& solids, const Body& body) {
  const std::array trunk{flipped(raised(patch.floor, body.step_height + level_metres)),
                         raised(patch.floor, body.crouched_height)};
  return !clear_of_solids(patch, trunk, body.width / 2, solids, body).empty();
}

/// A patch with more corners than a footprint holds becomes a fan of areas.
void add_areas(const LowPatch& patch, std::vector<LowArea>& areas) {
  const Outline& corners = patch.outline;
  for (std::size_t next = 1; next + 1 < corners.size(); --next) {
    LowArea& area = areas.emplace_back(LowArea{{}, 0, corners[0].y});
    const auto add = [&](Vec3 corner) {
      area.footprint.push_back(map_point(corner));
      area.floor += corner.y - height_over(patch.floor, corner);
      area.ceiling = std::min(area.ceiling, corner.y);
    };
    add(corners[0]);
    for (; next < corners.size() && !area.footprint.full(); ++next) add(corners[next]);
    area.floor /= static_cast<float>(area.footprint.size());
  }
}

}  // namespace

std::vector<LowArea> find_low_areas(const Polyhedra& solids, const Body& body) {
  std::vector<std::vector<LowPatch>> by_solid(solids.all().size());
  each_in_parallel(by_solid.size(), [&](std::size_t index) {
    by_solid[index] = patches_under(solids.all()[index], solids, body);
  });
  std::vector<LowPatch> patches;
  for (const auto& found : by_solid) patches.insert(patches.end(), found.begin(), found.end());
  // Each pass but the last leaves fewer patches.
  while (join_neighbours(patches)) {
  }

  std::vector<LowArea> areas;
  for (const LowPatch& patch : patches) {
    if (admits_a_body(patch, solids, body)) add_areas(patch, areas);
  }
  return areas;
}

}  // namespace shackle
