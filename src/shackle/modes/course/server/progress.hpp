#pragma once

// What a step did for a runner in the time trial, or in the tutorial.

#include "shackle/modes/course/shared/state.hpp"
#include "shackle/sim/world.hpp"

namespace shackle::course {

/// Counts the runner's next gate if the character is in it, and no other.
void time_run(Runner& runner, const Character& character, const Trial& trial, Tick tick);

/// Passes the lesson in hand if the step did what it asks. Whoever has run past that lesson, or into one that
/// their body cannot do, is put at its start.
void teach(Runner& runner, ActorId actor, const Plan& plan, World& world);

}  // namespace shackle::course
