// Bakes a rule set's level, plays all-bot royales on it, and holds them to the project's targets.

#include <charconv>
#include <chrono>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "match_report.hpp"
#include "parkour_report.hpp"
#include "shackle/modes/royale/server/game.hpp"

namespace shackle::bench {
namespace {

constexpr std::string_view usage = R"(Usage: bench-matches [SEEDS] [--mode=NAME] [table.key=value ...]

Plays one all-bot royale for each seed from 1 to SEEDS (20 by default). Exits 1 if a target is missed.

  bench-matches 5 match.team_size=4 bots.skill=hard
  bench-matches --mode=chained
)";

constexpr float least_minutes = 6;
constexpr float most_minutes = 12;
constexpr float least_weapon_share = 0.6F;
constexpr float most_stuck_share = 0.01F;
constexpr float most_early_share = 0.35F;
constexpr float most_stuck_pairs_share = 0.02F;
constexpr std::size_t early_minutes = 2;

float share_of(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
}

Result<std::shared_ptr<const Game>> load_royale(std::string_view mode,
                                                std::span<const std::string> overrides) {
  const auto data = DataFolders::locate();
  if (!data) return data.error();
  const auto rules = RuleSet::load(*data, mode, overrides);
  if (!rules) return rules.error();
  const auto start = std::chrono::steady_clock::now();
  const double cpu_start = cpu_seconds();
  auto game = royale::load_game(*rules);
  if (!game) return game;
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  const BakedLevel& baked = *(*game)->level;
  fmt::print(
      "load and bake: {:.2f} s ({:.2f} s of CPU), {} solids, {} polygons, {} links, {} loot spots, {} "
      "footholds\n",
      took.count(), cpu_seconds() - cpu_start, baked.level.solids.size(), baked.nav.polygon_count(),
      baked.nav.links().size(), baked.level.loot_spots.size(), baked.level.footholds.size());
  return game;
}

// Prints a match, and returns whether it met the targets that hold for each one.
bool judge(std::uint64_t seed, const MatchReport& report, bool chained) {
  const float minutes = to_seconds(report.ticks) / 60;
  const auto& by_minute = report.deaths_by_minute;
  const int deaths = std::reduce(by_minute.begin(), by_minute.end());
  const auto early = std::span{by_minute}.first(std::min(early_minutes, by_minute.size()));
  const float weapon_share = share_of(report.deaths[Cause::weapon], deaths);
  const bool paced = minutes >= least_minutes && minutes <= most_minutes &&
                     weapon_share > least_weapon_share &&
                     share_of(std::reduce(early.begin(), early.end()), deaths) <= most_early_share;
  const bool met = report.winners > 0 && (paced || chained);
  fmt::print("{:4} {:7.1f} {:6.0f}% {:4} {:4} {:5} {:4.0f}% {:6} {:5} {:7}  {}{}\n", seed, minutes,
             100 * weapon_share, report.deaths[Cause::zone], report.deaths[Cause::fall], report.stuck.size(),
             100 * share_of(report.hits, report.shots), report.throws, report.heals, report.revives,
             fmt::join(by_minute, " "), met ? "" : "  MISSED");
  for (const StuckBot& bot : report.stuck) {
    fmt::print("     seat {} stuck on tick {} at [{:.1f}, {:.1f}, {:.1f}]\n", bot.actor.index(), bot.tick,
               bot.position.x, bot.position.y, bot.position.z);
  }
  std::fflush(stdout);
  return met;
}

bool judge_pairs(const PairTally& tally, int stuck, int pairs) {
  const auto percent = [&](std::int64_t ticks) {
    return 100 * static_cast<double>(ticks) / static_cast<double>(std::max<std::int64_t>(tally.ticks, 1));
  };
  const float stuck_share = share_of(stuck, pairs);
  fmt::print("chains: taut {:.1f}% of the time, wrapped {:.1f}%; {} dodges, {} upgrades\n",
             percent(tally.taut_ticks), percent(tally.wrapped_ticks), tally.dodges, tally.upgrades);
  fmt::print("stuck: {} of {} pairs, {:.2f}%{}\n", stuck, pairs, 100 * stuck_share,
             stuck_share < most_stuck_pairs_share ? "" : "  MISSED");
  return stuck_share < most_stuck_pairs_share;
}

bool play_all(const Game& game, int seeds) {
  fmt::print("seed minutes  weapon zone fall stuck  hits throws heals revives  deaths in each minute\n");
  bool met = true;
  int stuck = 0;
  ParkourReport parkour;
  PairTally pairs;
  double bot_ticks = 0;
  double bot_cpu_seconds = 0;
  for (std::uint64_t seed = 1; seed <= static_cast<std::uint64_t>(seeds); ++seed) {
    const MatchReport report = play_match(game, seed, to_ticks(60 * (most_minutes + 1)));
    met = judge(seed, report, game.tables.chain.enabled) && met;
    parkour.add(report);
    pairs += report.pairs;
    stuck += static_cast<int>(report.stuck.size());
    bot_ticks += static_cast<double>(report.bot_ticks);
    bot_cpu_seconds += report.bot_cpu_seconds;
  }
  if (game.tables.chain.enabled)
    return judge_pairs(pairs, stuck, seeds * game.tables.match.players / 2) && met;
  const float stuck_share = share_of(stuck, seeds * game.tables.match.players);
  met = parkour.judge(game.tables.physiques) && met && stuck_share < most_stuck_share;
  fmt::print("stuck: {:.2f}% of bots\ncost: {:.2f} us for each living bot on each tick\ntargets: {}\n",
             100 * stuck_share, 1e6 * bot_cpu_seconds / std::max(bot_ticks, 1.0), met ? "met" : "MISSED");
  return met;
}

int run(std::span<char* const> arguments) {
  constexpr int most_seeds = 100000;
  int seeds = 20;
  std::string mode = "royale";
  std::vector<std::string> overrides;
  for (const std::string argument : arguments) {
    const char* end = argument.data() + argument.size();
    if (argument == "--help") {
      fmt::print("{}", usage);
      return 0;
    }
    if (argument.starts_with("--mode=")) {
      mode = argument.substr(argument.find('=') + 1);
    } else if (argument.find('=') != std::string::npos) {
      overrides.push_back(argument);
    } else if (std::from_chars(argument.data(), end, seeds).ptr != end || seeds < 1 || seeds > most_seeds) {
      fmt::print(stderr, "'{}' is neither a count of seeds nor a setting\n\n{}", argument, usage);
      return 2;
    }
  }
  const auto game = load_royale(mode, overrides);
  if (!game) {
    fmt::print(stderr, "{}\n", game.error().message);
    return 2;
  }
  return play_all(**game, seeds) ? 0 : 1;
}

}  // namespace
}  // namespace shackle::bench

int main(int argc, char** argv) { return shackle::bench::run({argv + 1, argv + argc}); }
