#pragma once

#include "shackle/level/prefab_library.hpp"
#include "shackle/modes/royale/island/landscape.hpp"

namespace shackle::royale {

/// Strews the plan's trees, rocks and cover over the ground that roads and plots leave open.
void strew_scatter(const Landscape& landscape, const PrefabLibrary& library, Level& level);

}  // namespace shackle::royale
