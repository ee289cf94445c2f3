#pragma once

#include "shackle/core/fields.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle {

/// Where a door is, as a function of the tick: so that a client, or a rewind, can pose it for any moment.
struct DoorState {
  bool open = false;  ///< Where it is, or is heading.
  Tick start = 0;     ///< When it left the other end.
  Tick arrival = 0;   ///< When it gets there.

  /// 0 for shut, 1 for fully open.
  float openness(float tick) const {
    const float travelled = fraction_between(static_cast<float>(start), static_cast<float>(arrival), tick);
    return open ? travelled : 1 - travelled;
  }
  bool moving(Tick tick) const { return tick < arrival; }

  /// Sends it the other way from where it is now, at a speed that covers the whole slide in `slide_ticks`.
  void reverse(Tick now, Tick slide_ticks) {
    start = now - std::max(arrival - now, 0);
    arrival = start + slide_ticks;
    open = !open;
  }

  bool operator==(const DoorState&) const = default;
  static void fields(auto& field) {
    field("open", &DoorState::open);
    field("start", &DoorState::start);
    field("arrival", &DoorState::arrival);
  }
};

}  // namespace shackle
