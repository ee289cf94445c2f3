#include "shackle/modes/course/server/game.hpp"

#include <fmt/format.h>

#include "shackle/modes/course/server/bot_goals.hpp"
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

}  // namespace

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress) {
  auto tables = rules.tables<Tables>();
  if (!tables) return tables.error();
  if (const Status seats = check_seats(rules, tables->match); !seats) return seats.error();
  auto bots = rules.table<BotSettings>("bots");
  if (!bots) return bots.error();
  auto draft = assemble_yard(rules);
  if (!draft) return draft.error();
  auto level = bake_level(*std::move(draft), bake_rules_of(*tables), cache_folder() / "levels", progress);
  if (!level) return level.error();
  return std::make_shared<const Game>(
      Game{rules.game(), rules.title(), *std::move(tables), *std::move(level), *std::move(bots), make_rules});
}

}  // namespace shackle::course
