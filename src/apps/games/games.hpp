#pragma once

// The list of games: the one place that knows which code plays which rule set.

#include <memory>

#include "shackle/core/progress.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle {

struct Game;
class SharedRules;

/// The game that the menu offers beside its own, to practise in. Its standard rule set has the same name.
inline constexpr std::string_view practice_game = "course";
inline constexpr std::string_view practice_title = "Training course";

/// Reads the rule set's tables and bakes its level, by the code of the game that it names.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress = {});

/// A client's `RulesFactory`. Null for a game that this program does not have.
std::unique_ptr<SharedRules> make_shared_rules(std::string_view game);

}  // namespace shackle
