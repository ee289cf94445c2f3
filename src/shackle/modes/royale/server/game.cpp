#include "shackle/modes/royale/server/game.hpp"

#include <fmt/format.h>

#include "shackle/modes/royale/island/island.hpp"
#include "shackle/modes/royale/prison/prison.hpp"
#include "shackle/modes/royale/server/bot_goals.hpp"
#include "shackle/modes/royale/server/mode.hpp"
#include "shackle/tables/files.hpp"

namespace shackle::royale {
namespace {

enum class Generator : std::uint8_t { island, prison };
constexpr auto names_of(Generator /*tag*/) { return names("island", "prison"); }

/// The table `level`.
struct LevelChoice {
  Generator generator = Generator::island;

  static void fields(auto& field) { field("generator", &LevelChoice::generator); }
};

Result<Level> assemble_level(const RuleSet& rules) {
  const auto choice = rules.table<LevelChoice>("level");
  if (!choice) return choice.error();
  return choice->generator == Generator::prison ? assemble_prison(rules) : assemble_island(rules);
}

Result<float> level_growth(const RuleSet& rules) {
  const auto choice = rules.table<LevelChoice>("level");
  if (!choice) return choice.error();
  return choice->generator == Generator::island ? island_growth(rules) : 1.0F;
}

/// The zone and the flight are set for the level as it was drawn. The wall keeps its speed, and a glide
/// reaches as much of the ground as the barriers' height allows.
void grow(Settings& settings, float growth) {
  for (ZonePhase& phase : settings.zone.phases) {
    phase.diameter *= growth;
    phase.shrink_seconds *= growth;
  }
  settings.flight.height =
      std::clamp(settings.flight.height * growth, settings.flight.height, FlightSettings::highest);
}

Result<Settings> load_settings(const RuleSet& rules, const Items& items, const Boundary& boundary) {
  auto settings = rules.tables<Settings>();
  if (!settings) return settings;
  const Result<float> growth = level_growth(rules);
  if (!growth) return growth.error();
  Complaints complaints;
  settings->loot.link(items, complaints);
  if (const float widest = widest_diameter(boundary) / *growth;
      settings->zone.phases[0].diameter > widest + 0.1F) {
    complaints.add("zone.phases[0].diameter",
                   fmt::format("expected a circle that fits in the play area: at most {:.0f}", widest));
  }
  if (const Status status = rules.locate(complaints); !status) return status.error();
  grow(*settings, *growth);
  return settings;
}

}  // namespace

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress) {
  auto tables = rules.tables<Tables>();
  if (!tables) return tables.error();
  auto bots = rules.table<BotSettings>("bots");
  if (!bots) return bots.error();
  auto draft = assemble_level(rules);
  if (!draft) return draft.error();
  auto settings = load_settings(rules, tables->items, draft->boundary);
  if (!settings) return settings.error();
  auto level = bake_level(*std::move(draft), bake_rules_of(*tables), cache_folder() / "levels", progress);
  if (!level) return level.error();
  if (!settings->flight.enabled && (*level)->level.footholds.empty())
    return Error{
        "flight.enabled: with no flight the level needs safe, open ground to start on, and it has none"};

  const auto make_rules = [shared = std::make_shared<const Settings>(*std::move(settings)),
                           pace = bots->pace] {
    auto mode = std::make_unique<RoyaleMode>(*shared);
    auto goals = std::make_unique<Goals>(mode->state(), shared->zone, pace);
    return MatchRules{std::move(mode), std::move(goals)};
  };
  return std::make_shared<const Game>(
      Game{rules.game(), rules.title(), *std::move(tables), *std::move(level), *std::move(bots), make_rules});
}

}  // namespace shackle::royale
