#include "match_report.hpp"

#include <ctime>

#include "shackle/bots/bots.hpp"
#include "shackle/sim/step.hpp"

namespace shackle::bench {
namespace {

constexpr float stuck_metres = 1.5F;
/// Far enough that a pair which goes back and forth on a snagged chain still counts.
constexpr float stuck_pair_metres = 3;
constexpr Tick stuck_ticks = 10 * ticks_per_second;
// A bot that gives up and tries again is still stuck, so only a real stop clears its count.
constexpr Tick content_ticks = ticks_per_second;

/// Judges from positions alone whether a bot that wants to travel gets anywhere.
class StuckWatch {
 public:
  /// True once: on the tick when the bot has first been stuck for long enough.
  bool becomes_stuck(Vec3 position, bool wants_to_travel, float metres = stuck_metres) {
    idle_ticks_ = wants_to_travel ? 0 : idle_ticks_ + 1;
    if (glm::distance(position, anchor_) > metres || idle_ticks_ > content_ticks) {
      anchor_ = position;
      ticks_ = 0;
    }
    if (++ticks_ < stuck_ticks || told_) return false;
    told_ = true;
    return true;
  }

 private:
  Vec3 anchor_{0};
  Tick ticks_ = 0;
  Tick idle_ticks_ = 0;
  bool told_ = false;
};

void count_events(const World& world, MatchReport& report) {
  report.deaths_by_minute.resize(static_cast<std::size_t>(world.tick / to_ticks(60)) + 1);
  for (const Event& event : world.events) {
    if (const auto* death = event.as<DeathEvent>()) {
      ++report.deaths[death->cause];
      ++report.deaths_by_minute.back();
    }
    if (const auto* impact = event.as<ImpactEvent>()) {
      ++report.shots;
      if (impact->on_body) ++report.hits;
    }
    if (const auto* traversal = event.as<TraversalEvent>())
      ++report.moves[world[traversal->actor].physique][traversal->move];
    if (event.as<ThrowEvent>() != nullptr) ++report.throws;
    if (event.as<HealedEvent>() != nullptr) ++report.heals;
    if (event.as<RevivedEvent>() != nullptr) ++report.revives;
    if (event.as<UpgradeEvent>() != nullptr) ++report.pairs.upgrades;
  }
  for (const Character& character : world.characters) {
    if (character.mover.move == Move::dodge && character.mover.manoeuvre.elapsed_ticks == 1)
      ++report.pairs.dodges;
  }
  for (const ChainPath& chain : world.chains) {
    if (!chain.attached()) continue;
    ++report.pairs.ticks;
    if (chain.length() > world.tables.chain.slack_metres) ++report.pairs.taut_ticks;
    if (chain.wraps() > 0) ++report.pairs.wrapped_ticks;
  }
}

/// A pair is judged by its middle, and wants to travel if either of them does.
void watch_pairs(const World& world, const Bots& bots, std::span<StuckWatch> watches, MatchReport& report) {
  for (std::size_t seat = 0; seat < world.characters.size(); seat += 2) {
    Vec3 sum{0};
    float living = 0;
    bool travelling = false;
    for (const ActorId actor : {ActorId{seat}, ActorId{seat + 1}}) {
      if (!world[actor].alive()) continue;
      sum += world[actor].mover.position;
      ++living;
      travelling = travelling || bots.wants_to_travel(actor);
    }
    if (living > 0 && watches[seat].becomes_stuck(sum / living, travelling, stuck_pair_metres))
      report.stuck.push_back({ActorId{seat}, world.tick, sum / living});
  }
}

}  // namespace

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// This is `Match::step` taken apart, so that the bots can be timed alone.
MatchReport play_match(const Game& game, std::uint64_t seed, Tick longest) {
  World world{game.setting(), seed};
  const MatchRules rules = game.make_rules();
  Mode& mode = *rules.mode;
  draw_physiques(world, game.bots);
  mode.set_up(world);
  const std::size_t seats = world.characters.size();
  Bots bots{*game.level, game.bots, seats, seed};
  std::vector<Command> commands(seats);
  std::vector<StuckWatch> watches(seats);

  MatchReport report;
  while (!mode.outcome() && world.tick < longest) {
    const double start = cpu_seconds();
    for (std::size_t seat = 0; seat < seats; ++seat)
      commands[seat] = bots.command(world, *rules.goals, ActorId{seat});
    report.bot_cpu_seconds += cpu_seconds() - start;
    step_world(world, mode, commands);
    count_events(world, report);
    if (game.tables.chain.enabled) watch_pairs(world, bots, watches, report);
    for (const Character& character : world.characters) {
      if (!character.alive()) continue;
      ++report.bot_ticks;
      const ActorId actor = world.id_of(character);
      if (!game.tables.chain.enabled &&
          watches[actor.index()].becomes_stuck(character.mover.position, bots.wants_to_travel(actor))) {
        report.stuck.push_back({actor, world.tick, character.mover.position});
      }
    }
  }
  report.ticks = world.tick;
  report.links = bots.link_tally();
  report.winners = mode.outcome() ? mode.outcome()->winners.size() : 0;
  return report;
}

}  // namespace shackle::bench
