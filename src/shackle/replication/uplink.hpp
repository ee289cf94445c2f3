#pragma once

#include "shackle/replication/commands.hpp"
#include "shackle/replication/feed.hpp"

namespace shackle {

/// What one client tells one match: the other direction from its `Feed`.
class Uplink {
 public:
  /// One actor for each of the client's seats; none to spectate.
  Uplink(MatchNumber match, std::span<const ActorId> actors, const World& world);

  /// Takes a datagram that came when the world was at `now`. One that is damaged, or of another match,
  /// changes nothing. The feed is told what it acknowledges. Says whether it could be read.
  bool take(ByteSpan datagram, Tick now, Feed& feed);
  /// Call once for each seat on each tick.
  Command command(std::size_t seat, Tick tick) { return queues_[seat].take(tick); }

 private:
  MatchNumber match_;
  std::vector<CommandQueue> queues_;
};

}  // namespace shackle
