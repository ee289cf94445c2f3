#pragma once

#include "shackle/level/prefab_library.hpp"
#include "shackle/modes/factory/layout/site_plan.hpp"

namespace shackle::factory {

/// All that a factory is built from. Every name in the table is known to be good.
struct HallKit {
  HallTable table;
  Catalogue<Material> materials;
  PrefabLibrary library;
};

/// The solids, doors and places of a plan and its layout. Door i is that of the plan's doorway i. The level
/// is of no use if there are complaints, whose keys are those of the table.
Level build_halls(const HallKit& kit, const SitePlan& plan, const Layout& layout, Random& random,
                  Complaints& complaints);

}  // namespace shackle::factory
