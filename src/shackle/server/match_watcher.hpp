#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "shackle/sim/world_view.hpp"

namespace shackle {

class Match;

/// Is shown one match after each of its ticks, on the tick thread. `players` are by `ActorId`.
using MatchWatcher = std::function<void(const Match& match, std::span<const Player> players)>;
/// Is asked as each match starts, with its room's code and its number in that room, from 1. The watcher lasts
/// as long as the match.
using WatchMatch = std::function<MatchWatcher(std::string_view room, std::uint64_t number)>;

}  // namespace shackle
