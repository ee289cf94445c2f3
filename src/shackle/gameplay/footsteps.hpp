#pragma once

// Steps follow from poses. A client plays those of the figures that it has, and the server sends it the rest.

#include "shackle/collision/space.hpp"
#include "shackle/level/level.hpp"
#include "shackle/movement/pose.hpp"

namespace shackle {

/// Whether a body came down from the air between two poses.
bool lands(const Pose& before, const Pose& now);
/// Of a step, jump or landing between two poses, up to 1; or 0 if there was none.
float footfall_loudness(const Pose& before, const Pose& now);
Footing footing_under(Vec3 feet, const Level& level, const Space& space);

}  // namespace shackle
