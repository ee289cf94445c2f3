// Has bots play the factory: whole runs, the boss under each selector, or a great crowd.

#include <charconv>
#include <ctime>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/modes/factory/server/game.hpp"
#include "shackle/modes/factory/server/mode.hpp"
#include "shackle/modes/factory/server/systems.hpp"
#include "shackle/server/match.hpp"

namespace shackle::bench {
namespace {

using namespace factory;

constexpr std::string_view usage =
    R"(Usage: bench-factory runs|boss|crowd [SEEDS] [--mode=NAME] [table.key=value ...]

For each seed from 1 to SEEDS (20 by default):
  runs   plays a whole run. Exits 1 if one stalls, or the wins miss their targets.
  boss   plays the boss fight by priority and by utility, with the same bots, arena and scrap.
  crowd  times a frenzy of 500 enemies against 50 turrets.

  bench-factory runs match.players=1
)";

constexpr Tick minute_ticks = 60 * ticks_per_second;
constexpr Tick stalled_ticks = 45 * minute_ticks;
constexpr std::array<float, 2> win_share_target{0.3F, 0.8F};
constexpr std::array<float, 2> win_minutes_target{15, 30};
constexpr std::size_t crowd_enemies = 500;
constexpr std::size_t crowd_turrets = 50;

struct Order {
  std::string mode = "factory";
  std::vector<std::string> settings;
  int seeds = 20;

  Order with(std::string setting) const {
    Order order = *this;
    order.settings.push_back(std::move(setting));
    return order;
  }
};

std::shared_ptr<const Game> game_for(const Order& order, int seed) {
  const auto data = DataFolders::locate();
  const auto rules = data ? RuleSet::load(*data, order.mode, order.settings) : data.error();
  const auto game = rules ? factory::load_game(*rules, {}, static_cast<std::uint64_t>(seed)) : rules.error();
  if (game) return *game;
  fmt::print(stderr, "{}\n", game.error().message);
  std::exit(2);
}

/// A match whose run can be arranged.
struct Trial {
  Trial(const Order& order, int seed) : match(game_for(order, seed), static_cast<std::uint64_t>(seed)) {}

  bool step() {
    match.step();
    return !match.outcome() && match.world().tick < stalled_ticks;
  }
  bool won() const { return run.state.phase == Phase::won; }

  Match match;
  Run& run = dynamic_cast<FactoryMode&>(match.mode()).run();
};

float minutes_of(Tick ticks) { return static_cast<float>(ticks) / minute_ticks; }
float ratio(float part, float whole) { return whole > 0 ? part / whole : 0; }
bool within(float value, std::array<float, 2> target) { return value >= target[0] && value <= target[1]; }

bool play_runs(const Order& order) {
  fmt::print(
      "seed result  minutes rooms kills scrap built by turrets  boss left  minute of each lever, and the "
      "teleport\n");
  float wins = 0;
  float win_minutes = 0;
  int stalls = 0;
  for (int seed = 1; seed <= order.seeds; ++seed) {
    Trial trial{order, seed};
    const Run& run = trial.run;
    std::vector<float> marks;
    while (trial.step()) {
      if (run.state.levers + (run.state.phase == Phase::arena ? 1 : 0) > std::ssize(marks))
        marks.push_back(minutes_of(run.now()));
    }
    const Entity* const boss = run.world.entities.find(run.boss.handle);
    fmt::print("{:4} {:7} {:7.1f} {:5} {:5} {:5} {:5} {:9.0f}% {:>10}  {:.1f}\n", seed,
               run.state.over() ? name_of(run.state.phase) : "STALLED", minutes_of(run.now()),
               std::ranges::count_if(run.state.rooms, &RoomState::open), run.tally.kills, run.tally.scrap,
               run.tally.turrets,
               100 * ratio(run.tally.turret_damage, run.tally.turret_damage + run.tally.blaster_damage),
               boss != nullptr ? fmt::format("{:.0f}%", 100 * boss->health) : "", fmt::join(marks, " "));
    std::fflush(stdout);
    stalls += run.state.over() ? 0 : 1;
    wins += trial.won() ? 1.0F : 0.0F;
    win_minutes += trial.won() ? minutes_of(run.now()) : 0;
  }
  const float share = ratio(wins, static_cast<float>(order.seeds));
  const bool met =
      stalls == 0 && within(share, win_share_target) && within(ratio(win_minutes, wins), win_minutes_target);
  fmt::print("won {:.0f}%, in {:.1f} minutes on average; {} stalled\ntargets: {}\n", 100 * share,
             ratio(win_minutes, wins), stalls, met ? "met" : "MISSED");
  return met;
}

void fight_boss(const Order& order, std::string_view selector) {
  float wins = 0;
  float minutes = 0;
  float health_left = 0;
  float changes = 0;
  std::map<std::string, float> ticks_in;
  for (int seed = 1; seed <= order.seeds; ++seed) {
    Trial trial{order, seed};
    Run& run = trial.run;
    trial.step();
    run.state.levers = lever_count;
    run.state.arsenal = run.manual.turrets.ids();
    run.state.scrap = run.settings.allies.scrap_for_boss;
    teleport(run);
    for (ai::StateId last; trial.step(); last = run.boss.announced) {
      if (!run.boss.announced) continue;
      ++ticks_in[run.recipe.boss_tree.states().name(run.boss.announced)];
      changes += run.boss.announced != last ? 1.0F : 0.0F;
    }
    wins += trial.won() ? 1.0F : 0.0F;
    minutes += minutes_of(run.now());
    if (const Entity* boss = run.world.entities.find(run.boss.handle)) health_left += boss->health;
  }
  const auto fights = static_cast<float>(order.seeds);
  fmt::print(
      "{:8}  bots won {:3.0f}%, {:.1f} minutes a fight, {:2.0f}% of the boss left, {:.1f} changes of state a "
      "minute\n         ",
      selector, 100 * wins / fights, minutes / fights, 100 * health_left / fights, changes / minutes);
  for (const auto& [state, ticks] : ticks_in)
    fmt::print(" {} {:.0f}%", state, 100 * ticks / (minutes * minute_ticks));
  fmt::print("\n");
}

void build_round_start(Run& run) {
  const std::vector<TurretKindId> kinds = run.manual.turrets.ids();
  const NavGrid& floor = run.floor_router().grid();
  while (run.turrets.size() < crowd_turrets) {
    const Vec3 place = floor.place(static_cast<NavGrid::Cell>(run.random.below(floor.size())));
    if (glm::distance(place, run.layout.start.at) < 25)
      build_turret(run, kinds[run.turrets.size() % kinds.size()], {place});
  }
}

void time_crowd(const Order& order) {
  double cpu_seconds = 0;
  double enemy_ticks = 0;
  for (int seed = 1; seed <= order.seeds; ++seed) {
    Trial trial{order.with("spawning.damage_share=[0, 0, 0, 0]")
                    .with("frenzy.base_chance=1")
                    .with("frenzy.roll_seconds=1"),
                seed};
    Run& run = trial.run;
    for (DoorState& door : run.world.doors) door.open = true;
    trial.step();
    build_round_start(run);
    const std::clock_t start = std::clock();
    for (Tick tick = 0; tick < minute_ticks; ++tick) {
      run.absences.clear();
      while (run.enemies.size() < crowd_enemies)
        populate_room(run, RoomId{run.random.below(run.layout.rooms.size())});
      trial.step();
      enemy_ticks += static_cast<double>(run.enemies.size());
    }
    cpu_seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }
  fmt::print("{:.0f} enemies and {} turrets take {:.1f}% of a core\n",
             enemy_ticks / (order.seeds * minute_ticks), crowd_turrets,
             100 * cpu_seconds / (60 * order.seeds));
}

int run(std::span<char* const> arguments) {
  Order order;
  std::string what;
  for (const std::string argument : arguments) {
    const char* end = argument.data() + argument.size();
    if (argument.starts_with("--mode=")) {
      order.mode = argument.substr(argument.find('=') + 1);
    } else if (argument.find('=') != std::string::npos) {
      order.settings.push_back(argument);
    } else if (std::from_chars(argument.data(), end, order.seeds).ptr != end) {
      what = argument;
    }
  }
  if (order.seeds < 1 || (what != "runs" && what != "boss" && what != "crowd")) {
    fmt::print(what == "--help" ? stdout : stderr, "{}", usage);
    return what == "--help" ? 0 : 2;
  }
  if (what == "runs") return play_runs(order) ? 0 : 1;
  if (what == "crowd") {
    time_crowd(order);
  } else {
    fight_boss(order.with("run.difficulty=normal"), "priority");
    fight_boss(order.with("run.difficulty=hard"), "utility");
  }
  return 0;
}

}  // namespace
}  // namespace shackle::bench

int main(int argc, char** argv) { return shackle::bench::run({argv + 1, argv + argc}); }
