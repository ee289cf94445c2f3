#include "shackle/modes/royale/server/game.hpp"

#include <fmt/format.h>

#include "shackle/maps/map_level.hpp"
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

/// A map is entered on foot, and its first circle is the widest that fits. Walls make the way longer than the
/// circles show, so the times shrink less than those do.
void fit_to_map(Settings& settings, const Boundary& boundary) {
  constexpr float least_time_share = 0.35F;
  const float share = widest_diameter(boundary) / std::max(settings.zone.phases[0].diameter, 1.0F);
  const float time_share = std::max(std::sqrt(share), least_time_share);
  for (ZonePhase& phase : settings.zone.phases) {
    phase.diameter *= share;
    for (float* seconds : {&phase.delay_seconds, &phase.wait_seconds, &phase.shrink_seconds})
      *seconds *= time_share;
  }
  settings.flight.enabled = false;
}

Result<Settings> load_settings(const RuleSet& rules, const Items& items) {
  auto settings = rules.tables<Settings>();
  if (!settings) return settings;
  Complaints complaints;
  settings->loot.link(items, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();
  return settings;
}

Status lay_own_level(const RuleSet& rules, const Progress& progress, Settings& settings, Game& game) {
  auto draft = assemble_level(rules);
  if (!draft) return draft.error();
  const Result<float> growth = level_growth(rules);
  if (!growth) return growth.error();
  if (const float widest = widest_diameter(draft->boundary) / *growth;
      settings.zone.phases[0].diameter > widest + 0.1F) {
    Complaints complaints;
    complaints.add("zone.phases[0].diameter",
                   fmt::format("expected a circle that fits in the play area: at most {:.0f}", widest));
    return rules.locate(complaints);
  }
  grow(settings, *growth);
  auto level = bake_level(*std::move(draft), bake_rules_of(game.tables), cache_folder() / "levels", progress);
  if (!level) return level.error();
  if (!settings.flight.enabled && (*level)->level.footholds.empty())
    return Error{
        "flight.enabled: with no flight the level needs safe, open ground to start on, and it has none"};
  game.level = *std::move(level);
  return Done{};
}

Status lay_map(const RuleSet& rules, const Progress& progress, Settings& settings, Game& game) {
  if (settings.flight.enabled && !rules.is_standard("flight", "enabled")) {
    Complaints complaints;
    complaints.add("flight.enabled", "expected false: a map has no flight");
    return rules.locate(complaints);
  }
  Result<MapLevel> map = load_map(rules, game.tables, progress);
  if (!map) return map.error();
  const auto map_settings = rules.table<MapSettings>("map");
  if (!map_settings) return map_settings.error();
  if (rules.is_standard("loot", "spot_chance")) settings.loot.spot_chance = map_settings->spot_chance;
  fit_to_map(settings, map->baked.level.boundary);
  game.level = std::make_shared<const BakedLevel>(std::move(map->baked));
  game.warnings = std::move(map->warnings);
  return Done{};
}

}  // namespace

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress) {
  auto tables = rules.tables<Tables>();
  if (!tables) return tables.error();
  auto bots = rules.table<BotSettings>("bots");
  if (!bots) return bots.error();
  auto settings = load_settings(rules, tables->items);
  if (!settings) return settings.error();
  Game game{rules.game(), rules.title(), *std::move(tables), nullptr, *std::move(bots), {}};
  const Status laid = (map_file_of(rules) ? lay_map : lay_own_level)(rules, progress, *settings, game);
  if (!laid) return laid.error();

  game.make_rules = [shared = std::make_shared<const Settings>(*std::move(settings)), pace = game.bots.pace] {
    auto mode = std::make_unique<RoyaleMode>(*shared);
    auto goals = std::make_unique<Goals>(mode->state(), shared->zone, pace);
    return MatchRules{std::move(mode), std::move(goals)};
  };
  return std::make_shared<const Game>(std::move(game));
}

}  // namespace shackle::royale
