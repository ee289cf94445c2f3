#pragma once

#include "shackle/server/game.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::race {

/// Reads and checks a race rule set's tables, and builds its segments.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress);

}  // namespace shackle::race
