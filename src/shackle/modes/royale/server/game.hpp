#pragma once

#include "shackle/server/game.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::royale {

/// Reads and checks a royale rule set's tables, and builds and bakes its level.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress = {});

}  // namespace shackle::royale
