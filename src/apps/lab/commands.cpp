#include "apps/lab/commands.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include <fmt/format.h>

#include "apps/games/games.hpp"
#include "apps/games/terminal_progress.hpp"
#include "shackle/lab/balance_report.hpp"
#include "shackle/lab/level_report.hpp"
#include "shackle/lab/loot_report.hpp"
#include "shackle/lab/scenario.hpp"
#include "shackle/lab/simulation.hpp"
#include "shackle/sim/event_json.hpp"

namespace shackle::lab {
namespace {

struct Loaded {
  RuleSet rules;
  std::uint64_t seed = 0;
  std::shared_ptr<const Game> game;
};

Result<Loaded> load(const MatchFlags& flags) {
  auto rules = load_rules(flags);
  if (!rules) return rules.error();
  const std::uint64_t seed = choose_seed(flags);
  const auto game = load_game(*rules, terminal_progress(), seed);
  if (!game) return game.error();
  for (const std::string& warning : (*game)->warnings) fmt::print(stderr, "{}\n", warning);
  return Loaded{*std::move(rules), seed, *game};
}

Error cannot_write(const std::string& path) {
  return {fmt::format("cannot write {}: {}", path, std::strerror(errno))};
}

Failures print_report(const auto& report, const Options& options) {
  fmt::print("{}\n", options.json ? as_json(report) : as_text(report));
  return std::vector<std::string>{};
}

Failures simulate_several(const Loaded& loaded, int matches, const Options& options) {
  // Before the matches, which may take an hour. Appending leaves an old report whole.
  if (options.report_file && !std::ofstream{*options.report_file, std::ios::app})
    return cannot_write(*options.report_file);
  const Progress progress = terminal_progress();
  std::vector<SimSummary> summaries;
  for (std::uint64_t seed = loaded.seed; std::ssize(summaries) < matches; ++seed) {
    Result<std::shared_ptr<const Game>> game = loaded.game;
    if (!loaded.game->suits(seed)) game = loaded.game->redraw(seed);
    if (!game) return game.error();
    Match match{*game, seed};
    summaries.push_back(simulate(match, options.ticks.value_or(longest_match_ticks), [](const Event&) {}));
    if (progress) progress("Playing", static_cast<float>(summaries.size()) / static_cast<float>(matches));
  }
  if (options.report_file &&
      !(std::ofstream{*options.report_file} << balance_report(*loaded.game, summaries, options.command_line)
                                            << std::flush))
    return cannot_write(*options.report_file);
  return print_report(std::span<const SimSummary>{summaries}, options);
}

}  // namespace

Failures sim_command(const Options& options) {
  const auto loaded = load(options.match);
  if (!loaded) return loaded.error();
  if (options.sim_matches || options.report_file)
    return simulate_several(*loaded, options.sim_matches.value_or(1), options);
  std::ofstream events;
  if (options.events_file) {
    events.open(*options.events_file);
    if (!events) return cannot_write(*options.events_file);
  }
  Match match{loaded->game, loaded->seed};
  const EventNames names{match.names(), &match.world().tables.items, &match.world().level.materials};
  const SimSummary summary =
      simulate(match, options.ticks.value_or(longest_match_ticks), [&](const Event& event) {
        if (options.events_file) events << event_json(event, names) << '\n';
        if (const auto line = options.feed ? feed_line(event, match) : std::nullopt)
          fmt::print("{}\n", *line);
      });
  if (options.events_file && !events.flush()) return cannot_write(*options.events_file);
  return print_report(summary, options);
}

Failures run_command(const Options& options) {
  const auto data = DataFolders::locate(options.match.data);
  if (!data) return data.error();
  auto scenario = load_scenario(options.scenario_file, *data, options.match.settings);
  if (!scenario) return scenario.error();
  scenario->file.seed = options.match.seed.value_or(scenario->file.seed);
  return run_scenario(*scenario, [](std::string_view line) { fmt::print("{}\n", line); });
}

Failures level_command(const Options& options) {
  const auto loaded = load(options.match);
  if (!loaded) return loaded.error();
  const BakedLevel& level = *loaded->game->level;
  if (options.svg_file && !(std::ofstream{*options.svg_file} << as_svg(level) << std::flush))
    return cannot_write(*options.svg_file);
  return print_report(*loaded->game, options);
}

Failures loot_command(const Options& options) {
  const auto loaded = load(options.match);
  if (!loaded) return loaded.error();
  auto settings = loaded->rules.table<LootSettings>("loot");
  if (!settings) return settings.error();
  const Game& game = *loaded->game;
  Complaints complaints;
  settings->link(game.tables.items, complaints);
  if (const Status status = loaded->rules.locate(complaints); !status) return status.error();
  return print_report(
      sample_loot(game.level->level.loot_spots, *settings, game.tables.items, options.matches, loaded->seed),
      options);
}

}  // namespace shackle::lab
