// The parts of the server's benchmark that run in one process. scripts/benchmark runs them and the rest.

#include <algorithm>
#include <charconv>
#include <chrono>
#include <ctime>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "shackle/gameplay/loot.hpp"
#include "shackle/modes/royale/server/game.hpp"
#include "shackle/server/worker_pool.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/allocations.hpp"
#include "support/stand_ins.hpp"

namespace shackle::bench {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view usage =
    R"(Usage: bench-server bots|loot|people [THREADS [SECONDS]] [table.key=value ...]

Measures the royale's server, and prints JSON.
  bots    plays a whole match of bots, and counts the steps that allocate.
  loot    fills 5,000 loot spots.
  people  serves a stand-in in every seat, for 30 s on one thread by default. All start armed and on the ground,
          and have the health to last.

  bench-server people 2 30 match.players=1000
)";

double wall_seconds() {
  return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
}
/// Of all threads.
double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double peak_megabytes() {
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  return static_cast<double>(used.ru_maxrss) * 1024 / 1e6;
}

/// Adds up the time from each lap to the next.
class Breakdown {
 public:
  Laps laps() {
    return Laps{[this](std::string_view part) {
      const double now = wall_seconds();
      seconds_[part] += now - std::exchange(last_, now);
    }};
  }
  void start_tick() { last_ = wall_seconds(); }
  void clear() { seconds_.clear(); }

  Json ms_a_tick(Tick ticks) const {
    Json parts;
    for (const auto& [part, seconds] : seconds_) parts[std::string{part}] = 1000 * seconds / ticks;
    return parts;
  }

 private:
  std::map<std::string_view, double> seconds_;
  double last_ = 0;
};

std::ptrdiff_t count_shots(const World& world) {
  return std::ranges::count_if(world.events,
                               [](const Event& event) { return event.as<ShotEvent>() != nullptr; });
}

Json play_bots(const std::shared_ptr<const Game>& game) {
  const double began = processor_seconds();
  Match match{game, 1};
  const World& world = match.world();
  double player_seconds = 0;
  double shots = 0;
  int allocating_ticks = 0;
  while (!match.outcome()) {
    const std::uint64_t before = test::allocations;
    match.step();
    // The first step sets the bots up, and the last lists the winners.
    if (test::allocations != before && world.tick > 1 && !match.outcome()) ++allocating_ticks;
    shots += static_cast<double>(count_shots(world));
    const auto landed = [](const Character& character) { return character.on_foot() || character.downed(); };
    player_seconds += static_cast<double>(std::ranges::count_if(world.characters, landed)) / ticks_per_second;
  }
  return {{"cpu_us_per_player_second", 1e6 * (processor_seconds() - began) / player_seconds},
          {"shots_per_player_second", shots / player_seconds},
          {"ticks", world.tick},
          {"allocating_ticks", allocating_ticks}};
}

Result<Json> fill_loot(const Game& game, const RuleSet& rules) {
  constexpr std::size_t spot_count = 5000;
  constexpr int rounds = 21;
  auto settings = rules.table<LootSettings>("loot");
  if (!settings) return settings.error();
  Complaints complaints;
  settings->link(game.tables.items, complaints);
  const std::vector<LootSpot>& known = game.level->level.loot_spots;
  std::vector<LootSpot> spots;
  while (spots.size() < spot_count) spots.push_back(known[spots.size() % known.size()]);
  double slowest = 0;
  std::size_t items = 0;
  for (int round = 0; round < rounds; ++round) {
    World world{game.setting(), static_cast<std::uint64_t>(round)};
    const double began = wall_seconds();
    for (const LootDrop& drop : roll_loot(spots, *settings, game.tables.items, world.random))
      world.place(drop.item);
    slowest = std::max(slowest, wall_seconds() - began);
    items = world.items.size();
  }
  return Json{{"slowest_ms", 1000 * slowest}, {"items", items}};
}

Json serve_people(const std::shared_ptr<const Game>& game, int threads, int seconds) {
  constexpr Tick settling_ticks = 5 * ticks_per_second;
  Breakdown breakdown;
  test::StandIns people{game, {.threads = threads, .laps = breakdown.laps()}};
  const World& world = people.match().world();
  while (world.tick < settling_ticks) {
    people.play();
    people.serve();
  }
  breakdown.clear();

  const Tick ticks = seconds * ticks_per_second;
  std::vector<double> tick_ms;
  double processor = 0;
  double shots = 0;
  for (Tick tick = 0; tick < ticks; ++tick) {
    people.play();
    const double processor_before = processor_seconds();
    const double began = wall_seconds();
    breakdown.start_tick();
    people.serve();
    tick_ms.push_back(1000 * (wall_seconds() - began));
    processor += processor_seconds() - processor_before;
    shots += static_cast<double>(count_shots(world));
  }
  const double player_seconds = static_cast<double>(world.characters.size()) * seconds;
  return {{"seated", people.seated()},
          {"alive", std::ranges::count_if(world.characters, &Character::alive)},
          {"width", glm::distance(world.level.boundary[0], world.level.boundary[1])},
          {"cpu_us_per_player_second", 1e6 * processor / player_seconds},
          {"shots_per_player_second", shots / player_seconds},
          {"snapshot_bytes", people.snapshot_bytes() / people.snapshots()},
          {"peak_mb", peak_megabytes()},
          {"hash", fmt::format("{:016x}", people.hash())},
          {"parts_ms", breakdown.ms_a_tick(ticks)},
          {"tick_ms", tick_ms}};
}

Result<Json> measure(std::string_view what, std::span<const int> numbers, std::vector<std::string> settings) {
  if (what == "people")
    settings.insert(settings.begin(),
                    {"flight.enabled=false", "combat.health=10000", "loot.starting_items=['rifle']"});
  const auto data = DataFolders::locate();
  const auto rules = data ? RuleSet::load(*data, "royale", settings) : data.error();
  const auto game = rules ? royale::load_game(*rules) : rules.error();
  if (!game) return game.error();
  if (what == "bots") return play_bots(*game);
  if (what == "loot") return fill_loot(**game, *rules);
  return serve_people(*game, !numbers.empty() ? std::min(numbers[0], most_threads) : 1,
                      numbers.size() > 1 ? numbers[1] : 30);
}

int run(std::span<char* const> arguments) {
  std::string what;
  std::vector<int> numbers;
  std::vector<std::string> settings;
  for (const std::string argument : arguments) {
    const char* const end = argument.data() + argument.size();
    if (int number = 0; std::from_chars(argument.data(), end, number).ptr == end && number > 0) {
      numbers.push_back(number);
    } else if (argument.find('=') != std::string::npos) {
      settings.push_back(argument);
    } else {
      what = argument;
    }
  }
  if (what != "bots" && what != "loot" && what != "people") {
    fmt::print(what == "--help" ? stdout : stderr, "{}", usage);
    return what == "--help" ? 0 : 2;
  }
  const Result<Json> figures = measure(what, numbers, std::move(settings));
  fmt::print(figures ? stdout : stderr, "{}\n", figures ? figures->dump() : figures.error().message);
  return figures ? 0 : 2;
}

}  // namespace
}  // namespace shackle::bench

// NOLINTNEXTLINE(bugprone-exception-escape): only exhausted memory throws.
int main(int argc, char** argv) { return shackle::bench::run({argv + 1, argv + argc}); }
