#pragma once

#include <vector>

#include "shackle/bots/link_tally.hpp"
#include "shackle/server/game.hpp"

namespace shackle::bench {

struct StuckBot {
  ActorId actor;
  Tick tick = 0;
  Vec3 position{0};
};

using MoveTally = EnumArray<Physique, EnumArray<Traversal, int>>;

/// Summed over chained pairs.
struct PairTally {
  std::int64_t ticks = 0;
  std::int64_t taut_ticks = 0;
  std::int64_t wrapped_ticks = 0;
  int dodges = 0;
  int upgrades = 0;

  PairTally& operator+=(const PairTally& more) {
    ticks += more.ticks;
    taut_ticks += more.taut_ticks;
    wrapped_ticks += more.wrapped_ticks;
    dodges += more.dodges;
    upgrades += more.upgrades;
    return *this;
  }
};

/// What an onlooker measured of one all-bot match.
struct MatchReport {
  Tick ticks = 0;
  std::size_t winners = 0;
  EnumArray<Cause, int> deaths;
  std::vector<int> deaths_by_minute;
  int shots = 0;
  int hits = 0;
  int throws = 0;
  int heals = 0;
  int revives = 0;
  MoveTally moves;
  PairTally pairs;
  LinkTally links;              ///< By the bots' own count.
  std::vector<StuckBot> stuck;  ///< The first time, for each bot that ever was; with chains, each pair.
  std::int64_t bot_ticks = 0;   ///< Summed over the living.
  double bot_cpu_seconds = 0;
};

/// Used by this process so far. Unlike the clock on the wall, a busy machine does not inflate it.
double cpu_seconds();

/// Plays to the end, or until `longest` ticks have gone by.
MatchReport play_match(const Game& game, std::uint64_t seed, Tick longest);

}  // namespace shackle::bench
