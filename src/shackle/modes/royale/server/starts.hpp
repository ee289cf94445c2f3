#pragma once

#include "shackle/sim/world.hpp"

namespace shackle::royale {

/// Stands each team together on the ground, as far from the others as may be: on the level's starts, and
/// when those run out on any open ground.
void place_teams_on_ground(World& world);

}  // namespace shackle::royale
