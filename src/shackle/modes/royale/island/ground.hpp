#pragma once

#include "shackle/level/level.hpp"
#include "shackle/modes/royale/island/landscape.hpp"

namespace shackle::royale {

/// Adds the solids of the land, its roads and plots, the seabed, and the hidden walls around it all.
void lay_ground(const Landscape& landscape, Level& level);

}  // namespace shackle::royale
