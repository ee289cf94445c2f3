#pragma once

#include "shackle/level/level.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::royale {

/// Builds the prison from the tables `prison` and `prison_materials` and from data/prefabs/prison. The same
/// data always gives the same level. It is a draft: its loot spots and starts are candidates until it is
/// baked.
Result<Level> assemble_prison(const RuleSet& rules);

}  // namespace shackle::royale
