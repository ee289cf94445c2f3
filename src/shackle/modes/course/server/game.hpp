#pragma once

#include "shackle/server/game.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::course {

/// Reads and checks a course rule set's tables, and builds and bakes its yard.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress = {});

}  // namespace shackle::course
