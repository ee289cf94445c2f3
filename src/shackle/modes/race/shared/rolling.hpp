#pragma once

// What happens to the balls on one tick, whichever cards they hold.

#include "shackle/modes/race/shared/ability.hpp"

namespace shackle::race {

/// Moves one ball, follows its headway, and puts it back if it has fallen or is stuck.
void roll(Racer& racer, const Rules& rules);
void bump_racers(Rules& rules);
/// Pick-ups, boosters and the trickle of energy.
void glean(Rules& rules, std::size_t seat);
/// Sets a ball rolling at that distance, on the floor nearest to its side of the road.
void put_down(Racer& racer, float along, const Rules& rules);
/// The nearest distance from the middle line that is at least `margin` inside the floor, or else in the
/// middle of a strip. With no floor, the same as given.
float nearest_floor(const Profile& strips, float across, float margin);

}  // namespace shackle::race
