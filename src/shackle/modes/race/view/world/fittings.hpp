#pragma once

// What lies on the road and needs no memory: it follows from the state and the clock.

#include "shackle/modes/race/view/world/balls.hpp"

namespace shackle::race::world {

/// Pick-ups, boosters, hazards, and the finish line. The scene's camera must be set.
void show_fittings(const Showing& showing, const Balls& balls, render::Scene& scene);

/// A shower that falls for ever through a box.
void show_confetti(const Showing& showing, const Box& box, int count, render::Scene& scene);

/// Where a hazard is drawn, and how large.
Wearer wearer_of(const Showing& showing, const Hazard& hazard);

}  // namespace shackle::race::world
