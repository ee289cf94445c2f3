#pragma once

#include "shackle/modes/factory/layout/architect.hpp"
#include "shackle/modes/factory/server/recipe.hpp"
#include "shackle/server/game.hpp"

namespace shackle::factory {

/// Reads and checks a factory rule set's tables, and draws and bakes the factory of a seed.
Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress,
                                              std::uint64_t seed);

/// Bakes one factory, however it was drawn. The game has no name, title or `redraw`.
Result<Game> bake_game(Draft draft, const std::shared_ptr<const Recipe>& recipe, const BotSettings& bots,
                       const Progress& progress = {});

}  // namespace shackle::factory
