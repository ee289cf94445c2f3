#pragma once

#include "shackle/sim/command.hpp"

namespace shackle {

/// Turns one command a frame into one a tick, losing no press when frames are quick and repeating no request
/// when they are slow.
class CommandSampler {
 public:
  void add_frame(const Command& command);
  /// Quantised.
  Command take_tick(float view_delay_ticks);
  /// Where the player is looking now, which may be newer than any tick.
  const Command& latest() const { return latest_; }

 private:
  Command latest_;
  float sent_view_delay_ = 0;
  Buttons presses_;
  Target pressed_target_;
  FixedVector<Request, 8> requests_;  ///< Further ones are dropped.
};

}  // namespace shackle
