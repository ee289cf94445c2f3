#pragma once

#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// How much of a segment a shot would cover, among the level and the living figures that the view shows.
float free_share(const WorldView& view, ActorId shooter, Vec3 from, Vec3 to);

}  // namespace shackle::render
