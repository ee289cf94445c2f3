#include "shackle/modes/race/server/game.hpp"

#include <fmt/format.h>

#include "shackle/modes/race/server/drivers.hpp"
#include "shackle/modes/race/server/mode.hpp"

namespace shackle::race {
namespace {

Status check_grid(const RuleSet& rules, const Tables& tables) {
  Complaints complaints;
  if (tables.match.players > static_cast<int>(most_racers))
    complaints.add("match.players", fmt::format("expected at most {} in a race", most_racers));
  if (tables.match.team_size != 1) complaints.add("match.team_size", "expected 1: a race has no teams");
  return rules.locate(complaints);
}

}  // namespace

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress) {
  auto tables = rules.tables<Tables>();
  if (!tables) return tables.error();
  if (const Status grid = check_grid(rules, *tables); !grid) return grid.error();
  auto bots = rules.table<BotSettings>("bots");
  if (!bots) return bots.error();
  auto loaded = ToyBox::load(rules);
  if (!loaded) return loaded.error();
  auto level = bake_level(loaded->level, bake_rules_of(*tables), {}, progress);
  if (!level) return level.error();
  const auto box = std::make_shared<const ToyBox>(*std::move(loaded));
  const auto make_rules = [box, skill = bots->skill] {
    auto mode = std::make_unique<RaceMode>(*box);
    auto drivers = std::make_unique<Drivers>(mode->rules(), box->drivers[skill]);
    return MatchRules{std::move(mode), std::move(drivers)};
  };
  return std::make_shared<const Game>(
      Game{rules.game(), rules.title(), *std::move(tables), *std::move(level), *std::move(bots), make_rules});
}

}  // namespace shackle::race
