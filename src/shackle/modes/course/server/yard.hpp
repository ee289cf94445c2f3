#pragma once

#include "shackle/level/level.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::course {

/// Builds the yard from the prefabs in `prefabs/course`, ready to bake. Its annex is the `Plan`.
Result<Level> assemble_yard(const RuleSet& rules);

}  // namespace shackle::course
