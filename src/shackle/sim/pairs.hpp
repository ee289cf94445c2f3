#pragma once

// Characters that are chained together. The server and prediction both run these.

#include "shackle/sim/world.hpp"

namespace shackle {

/// A path runs from the lower seat to the higher.
inline ChainEnd end_of(ActorId actor, ActorId partner) {
  return actor < partner ? ChainEnd::first : ChainEnd::last;
}

/// Call once both have moved. They leave a carrier together, fall together, and are chained from when one
/// lands.
void step_pair(Character& first, Character& last, ChainPath& chain, Tick tick, std::span<DoorState> doors,
               const Setting& setting);

}  // namespace shackle
