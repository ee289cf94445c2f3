#pragma once

#include <memory>

#include "shackle/core/laps.hpp"
#include "shackle/net/tally.hpp"
#include "shackle/server/match_watcher.hpp"
#include "shackle/server/overview.hpp"
#include "shackle/server/room_loader.hpp"

namespace shackle {

/// How many may be in at once, by UDP and TCP together. No limit for one address holds for this machine's
/// own.
struct Admission {
  std::size_t connections = 384;
  /// A full match behind one router, but not every place for one stranger.
  std::size_t connections_per_address = 128;
  /// Links that have yet to say hello. The one that has been longest about it makes way for the next.
  std::size_t handshakes = 128;
  std::size_t handshakes_per_address = 64;
  std::size_t rooms_per_address = 8;
};

/// What concerns all of a server's rooms.
struct Hosting {
  std::shared_ptr<RoomLoader> loader{};  ///< Lets clients create rooms of their own. May be null.
  std::size_t max_rooms = 16;            ///< The default room, and those still loading, included.
  WatchMatch watch{};                    ///< For the matches of every room. May be empty.
  /// For rooms' steps, the fog and snapshots. Nothing that is sent or played depends on it. With more than
  /// one, the log may be called from any.
  int threads = 1;
  Laps laps{};  ///< Of the ticks of a server that has one room.
  /// Each link holds its own copy of a level until that is delivered. With this much on its way, or with half
  /// of it and one to the same address, the next joiner waits its turn.
  std::size_t most_bytes_of_levels = std::size_t{32} << 20;
  Admission admission{};
  /// Says why a link with this peer name may not play, if it may not. May be empty.
  std::function<std::optional<std::string>(std::string_view peer)> why_banned{};
  /// Is told of each match as it is decided, before its players are. May be empty.
  std::function<void(const MatchResult& result)> keep_result{};
  SharedTally tally{};
};

}  // namespace shackle
