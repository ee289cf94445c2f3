#pragma once

// The list of games: the one place that knows which code plays which rule set.

#include <memory>

#include "shackle/core/progress.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle {

struct Game;
class SharedRules;

/// Reads the rule set's tables and bakes its level, by the code of the game that it names. The seed
/// matters only to a game that can `redraw`.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress = {},
                                              std::uint64_t seed = 0);

/// A client's `RulesFactory`. Null for a game that this program does not have.
std::unique_ptr<SharedRules> make_shared_rules(std::string_view game);

}  // namespace shackle
