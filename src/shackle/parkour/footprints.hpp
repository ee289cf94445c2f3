#pragma once

// Convex polygons as they are seen from above. Their corners keep their heights, which play no part.

#include "shackle/parkour/polyhedra.hpp"

namespace shackle {

/// The convex hull, wound like an upward face. Corners that are all but on a side are left out.
Outline footprint_around(std::vector<Vec3> points);
float footprint_area(std::span<const Vec3> outline);
/// The upright planes that a footprint is behind, each moved out by `margin`.
std::vector<Plane> footprint_sides(std::span<const Vec3> footprint, float margin = 0);
/// What is left of the pieces outside a hole, given by its sides. Slivers are dropped.
std::vector<Outline> without_hole(std::vector<Outline> pieces, std::span<const Plane> hole);
/// Whether it is too thin to be anything but rounding.
bool is_sliver(std::span<const Vec3> outline);

}  // namespace shackle
