#pragma once

// Finds where parkour is possible in another engine's level. Give the result to `step_mover`, with a `Space`
// over the same geometry.

#include <span>
#include <vector>

#include "shackle/collision/ledges.hpp"
#include "shackle/movement/body.hpp"

namespace shackle {

/// Part of a level's surface. Its corners run counter-clockwise, seen from outside.
using Triangle = std::array<Vec3, 3>;

/// The ledges and low areas of a collision mesh, which need not be closed or share its corners. Triangles
/// with no area, or with a corner that is not finite, are left out. No ledge is marked as a leap's: only a
/// navigation mesh tells which gaps can be crossed. Works on all cores; the result does not depend on their
/// number.
///
/// The time grows with the square of how many triangles are within a metre or two of each other: a prop of
/// 1,000 takes about 0.2 s, and one of 20,000 nearly a minute. Simplify a model that was made for drawing.
LedgeIndex bake_parkour(std::span<const Triangle> triangles, const Body& body = {});
/// The same for convex solids, each of which is what lies behind all its planes.
LedgeIndex bake_parkour(std::span<const std::vector<Plane>> solids, const Body& body = {});

}  // namespace shackle
