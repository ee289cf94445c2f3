#pragma once

#include "shackle/replication/room_messages.hpp"

namespace shackle::shell {

/// Paces the attempts to get back to a room, for as long as its server keeps the place.
class Reconnection {
 public:
  /// Between the end of one attempt and the next, so that one which fails at once does not spin.
  static constexpr float pause_seconds = 2;

  /// Returns whether to start an attempt now. `trying` says that the last has not ended.
  bool advance(float seconds, bool trying) {
    seconds_left_ -= seconds;
    until_attempt_seconds_ = trying ? pause_seconds : until_attempt_seconds_ - seconds;
    if (until_attempt_seconds_ > 0 || expired()) return false;
    until_attempt_seconds_ = pause_seconds;
    return true;
  }

  float seconds_left() const { return std::max(seconds_left_, 0.0F); }
  bool expired() const { return seconds_left_ <= 0; }

 private:
  float seconds_left_ = rejoin_seconds;
  float until_attempt_seconds_ = 0;
};

}  // namespace shackle::shell
