// Sends a bot of each body to the far end of every link of the island. A match tries only a few hundred.

#include <fmt/format.h>

#include "shackle/bots/bots.hpp"
#include "shackle/modes/royale/server/game.hpp"
#include "shackle/nav/nav_query.hpp"
#include "shackle/sim/predict.hpp"

namespace shackle::bench {
namespace {

constexpr std::string_view usage = R"(Usage: bench-links

Sends a bot of each body from near the start of each of the island's links to its end, and lists the trips that
went wrong. Exits 1 if a body completes under 98% of the links that it starts, or under 98% of its trips.
)";

constexpr float least_share = 0.98F;
constexpr float start_scatter_metres = 5;
constexpr Tick longest_trip_ticks = 30 * ticks_per_second;
constexpr ActorId runner{0};

struct Dispatch final : BotGoals {
  Vec3 goal{0};

  std::optional<Errand> errand(const World& /*world*/, ActorId /*seat*/) const override {
    return Errand{goal};
  }
};

/// One bot, alone on the island.
class Trips {
 public:
  explicit Trips(const Game& game)
      : game_(game),
        rules_(game.make_rules()),
        world_(game.setting(), 1),
        bots_(*game.level, game.bots, world_.characters.size(), 1),
        nav_(game.level->nav) {}

  /// Whether it got there in time and unhurt.
  bool make(const NavLink& link, Physique physique) {
    Character& self = world_[runner];
    set_physique(self, physique, game_.tables);
    self.mover = {.position = start_near(link) + up * game_.tables.body.step_height};
    self.yaw = random_.uniform(-180, 180);
    errand_.goal = link.end.position;
    // A bot that misses a tick starts afresh.
    ++world_.tick;
    for (Tick left = longest_trip_ticks; left > 0; --left) {
      const Command command = bots_.command(world_, errand_, runner);
      if (!bots_.wants_to_travel(runner)) return true;
      const Deeds deeds =
          step_character(self, command, world_.tick++, world_.doors, game_.setting(), rules_.mode->shared());
      if (deeds.movement.fall_damage > 0) return false;
    }
    return false;
  }

  LinkCounts counts_of(Physique physique) const {
    LinkCounts all;
    for (const LinkCounts& counts : bots_.link_tally()[physique].values) all += counts;
    return all;
  }

 private:
  Vec3 start_near(const NavLink& link) {
    const Vec3 wanted = link.start.position + at_height(random_.in_disc(start_scatter_metres), 0);
    const auto point = nav_.nearest(wanted);
    return (point && nav_.graph().same_part(point->polygon, link.start.polygon) ? *point : link.start)
        .position;
  }

  const Game& game_;
  MatchRules rules_;
  World world_;
  Bots bots_;
  NavQuery nav_;
  Dispatch errand_;
  Random random_{1};
};

bool try_every_link(const Game& game, Physique physique) {
  Trips trips{game};
  int tried = 0;
  int made = 0;
  for (const NavLink& link : game.level->nav.links()) {
    if (!link.physiques.has(physique)) continue;
    ++tried;
    if (trips.make(link, physique)) {
      ++made;
      continue;
    }
    const Vec3 start = link.start.position;
    fmt::print("  {} missed the {} at [{:.1f}, {:.1f}, {:.1f}]\n", name_of(physique), name_of(link.kind),
               start.x, start.y, start.z);
  }
  const LinkCounts counts = trips.counts_of(physique);
  fmt::print("{}: {} of {} trips made; {} of {} links completed, and {} refused\n", name_of(physique), made,
             tried, counts.completed, counts.started, counts.refused);
  const auto enough = [](int part, int whole) {
    return static_cast<float>(part) >= least_share * static_cast<float>(whole);
  };
  return enough(made, tried) && enough(counts.completed, counts.started);
}

Result<bool> run() {
  const auto data = DataFolders::locate();
  if (!data) return data.error();
  const auto rules = RuleSet::load(*data, "royale", {});
  if (!rules) return rules.error();
  const auto game = royale::load_game(*rules);
  if (!game) return game.error();
  bool met = true;
  for (std::size_t body = 0; body < count_of<Physique>; ++body)
    met = try_every_link(**game, static_cast<Physique>(body)) && met;
  return met;
}

}  // namespace
}  // namespace shackle::bench

int main(int argc, char** argv) {
  if (argc > 1) {
    fmt::print("{}", shackle::bench::usage);
    return std::string_view{argv[1]} == "--help" ? 0 : 2;
  }
  const auto met = shackle::bench::run();
  if (!met) {
    fmt::print(stderr, "{}\n", met.error().message);
    return 2;
  }
  fmt::print("targets: {}\n", *met ? "met" : "MISSED");
  return *met ? 0 : 1;
}
