#pragma once

// The games that a server can run. Their clients' halves are listed in apps/rules and apps/views.

#include <memory>

#include "shackle/core/progress.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle {

struct Game;

/// Whether its game can be played on a .map.
Status check_takes_maps(const RuleSet& rules);

/// Reads the rule set's tables and bakes its level, by the code of the game that it names. The seed
/// matters only to a game that can `redraw`.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress = {},
                                              std::uint64_t seed = 0);

}  // namespace shackle
