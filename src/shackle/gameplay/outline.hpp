#pragma once

#include "shackle/collision/space.hpp"
#include "shackle/movement/hitboxes.hpp"

namespace shackle {

/// The box to look for a figure in: around its limbs, with a margin, and stretched by `motion`. It stops at
/// solids, so that no part of it shows on the far side of a wall.
Box outline_of(const Pose& pose, const Body& body, const Space& space, Vec3 motion = Vec3{0},
               float slack_metres = 0);

}  // namespace shackle
