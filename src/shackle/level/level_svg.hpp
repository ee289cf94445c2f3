#pragma once

#include <string>

#include "shackle/level/level.hpp"

namespace shackle {

/// The level from above, north up and one unit a metre: solids, doors, loot spots, the boundary and names.
std::string level_svg(const Level& level);

}  // namespace shackle
