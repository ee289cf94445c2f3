#pragma once

#include <string_view>

#include "shackle/core/random.hpp"
#include "shackle/level/level_space.hpp"
#include "shackle/modes/royale/prison/floor_plan.hpp"

namespace shackle::royale {

/// The prefab for each panel of a wall between two rooms. Doorways are spread along it, and they and windows
/// come only where no `furniture` stands before either side. A wall with no such panel has no doorway.
std::vector<std::string_view> choose_panels(const PrisonWall& wall, const BrushSpace& furniture,
                                            Random& random);

}  // namespace shackle::royale
