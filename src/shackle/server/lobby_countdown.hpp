#pragma once

#include "shackle/server/roster.hpp"

namespace shackle {

/// Decides when a lobby ends.
class LobbyCountdown {
 public:
  /// The longest wait once everyone is ready or people fill every seat, when there is nobody to wait for.
  static constexpr Tick short_ticks = 3 * ticks_per_second;

  /// With `needs_ready` it runs only while most players are ready: so one idler cannot hold a room up.
  LobbyCountdown(Tick ticks, int seats, bool needs_ready)
      : ticks_(ticks), seats_(seats), needs_ready_(needs_ready) {}

  /// Returns whether the match should start.
  bool tick(Roster::Readiness count) {
    if (count.players == 0 || (needs_ready_ && 2 * count.ready <= count.players)) {
      ticks_left_.reset();
      return false;
    }
    Tick left = ticks_left_.value_or(ticks_);
    if (count.ready == count.players || count.players == seats_) left = std::min(left, short_ticks);
    ticks_left_ = --left;
    return left <= 0;
  }

  /// None while it waits for people.
  std::optional<Tick> ticks_left() const { return ticks_left_; }

 private:
  Tick ticks_;
  int seats_;
  bool needs_ready_;
  std::optional<Tick> ticks_left_;
};

}  // namespace shackle
