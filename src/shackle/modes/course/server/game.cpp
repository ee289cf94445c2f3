#include "shackle/modes/course/server/game.hpp"

#include <fmt/format.h>

#include "shackle/modes/course/server/bot_goals.hpp"
#include "shackle/modes/course/server/map_trial.hpp"
#include "shackle/modes/course/server/mode.hpp"
#include "shackle/modes/course/server/yard.hpp"
#include "shackle/tables/files.hpp"

namespace shackle::course {
namespace {

Status check_seats(const RuleSet& rules, const MatchSettings& match) {
  Complaints complaints;
  if (match.players > most_runners)
    complaints.add("match.players", fmt::format("expected at most {} on a course", most_runners));
  if (match.team_size != 1) complaints.add("match.team_size", "expected 1: a course has no teams");
  return rules.locate(complaints);
}

MatchRules make_rules() {
  auto mode = std::make_unique<CourseMode>();
  auto goals = std::make_unique<Goals>(mode->rules());
  return {std::move(mode), std::move(goals)};
}

Status lay_yard(const RuleSet& rules, const Progress& progress, Game& game) {
  auto draft = assemble_yard(rules);
  if (!draft) return draft.error();
  auto level = bake_level(*std::move(draft), bake_rules_of(game.tables), cache_folder() / "levels", progress);
  if (!level) return level.error();
  game.level = *std::move(level);
  return Done{};
}

Status lay_map(const RuleSet& rules, const Progress& progress, Game& game) {
  Result<MapLevel> map = load_map(rules, game.tables, progress);
  if (!map) return map.error();
  if (Status laid = lay_trial(rules, game.tables.body, *map); !laid) return laid;
  game.level = std::make_shared<const BakedLevel>(std::move(map->baked));
  game.warnings = std::move(map->warnings);
  return Done{};
}

}  // namespace

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress) {
  auto tables = rules.tables<Tables>();
  if (!tables) return tables.error();
  if (const Status seats = check_seats(rules, tables->match); !seats) return seats.error();
  auto bots = rules.table<BotSettings>("bots");
  if (!bots) return bots.error();
  Game game{rules.game(), rules.title(), *std::move(tables), nullptr, *std::move(bots), make_rules};
  const Status laid = (map_file_of(rules) ? lay_map : lay_yard)(rules, progress, game);
  if (!laid) return laid.error();
  return std::make_shared<const Game>(std::move(game));
}

}  // namespace shackle::course
