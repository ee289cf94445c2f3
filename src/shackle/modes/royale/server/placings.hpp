#pragma once

#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::royale {

/// Gives a place to each team that has just gone out, and to the last one left. Returns whether all now have
/// one.
///
/// Teams that go out on one tick are ranked by kills, then by damage dealt, then by who is nearer the safe
/// circle's centre. So when the last teams die together, the best of them wins. Teams that tie on all three
/// share a place.
bool place_teams(const World& world, State& state);

}  // namespace shackle::royale
