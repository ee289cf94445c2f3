#pragma once

#include "shackle/server/allowance.hpp"
#include "shackle/server/hosted_game.hpp"

namespace shackle {

/// Starts a game's `redraw` away from the tick thread.
using OrderLevel = std::function<PendingGame(std::shared_ptr<const Game> game, std::uint64_t seed)>;

/// A room's game, kept on the level of the room's next match. For most games that never changes.
class RoomLevel {
 public:
  /// So that starting and abandoning matches cannot keep a server baking.
  static constexpr Rate draw_rate{4, 15};

  RoomLevel(std::shared_ptr<const HostedGame> hosted, OrderLevel order)
      : hosted_(std::move(hosted)), order_(std::move(order)) {}

  /// Call with the same seed until it returns how the drawing ended. After a failure the old level stays.
  std::optional<Status> draw(std::uint64_t seed, double now);

  const HostedGame& hosted() const { return *hosted_; }
  const std::shared_ptr<const Game>& game() const { return hosted_->game; }
  /// Goes up with each new level.
  std::uint64_t edition() const { return edition_; }

 private:
  std::shared_ptr<const HostedGame> hosted_;
  OrderLevel order_;
  PendingGame pending_;
  Allowance draws_{draw_rate};
  std::uint64_t edition_ = 0;
};

}  // namespace shackle
