#pragma once

#include "shackle/level/level.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::royale {

/// Builds the island from the tables `island` and `materials` and from data/prefabs. The same data always
/// gives the same level. It is a draft: its loot spots are candidates, and it has no footholds until it is
/// baked.
Result<Level> assemble_island(const RuleSet& rules);

/// How many times as wide as it was drawn the island is, for the rule set's seats.
Result<float> island_growth(const RuleSet& rules);

}  // namespace shackle::royale
