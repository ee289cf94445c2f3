#pragma once

#include <span>
#include <vector>

#include "shackle/gameplay/pose_history.hpp"
#include "shackle/level/door_state.hpp"

namespace shackle {

/// What each door was doing before its last change.
///
/// A client draws a door at its own present, by the last order that it has heard of or given. So its screen
/// had either the door's state at the shot's moment or its state now, and a rewound shot meets whichever of
/// the two is further open.
class DoorHistory {
 public:
  explicit DoorHistory(std::size_t doors) : known_(doors), changes_(doors) {}

  /// Call on each tick.
  void record(Tick tick, std::span<const DoorState> doors);
  /// The doors for a shot that was seen at `moment` and is judged at `now`. Good until the next call.
  std::span<const DoorState> as_seen(Moment moment, Tick now);

 private:
  struct Change {
    Tick tick = -1;
    DoorState before;
  };

  std::vector<DoorState> known_;
  std::vector<Change> changes_;
  Tick latest_change_ = -1;
  std::vector<DoorState> seen_;
};

}  // namespace shackle
