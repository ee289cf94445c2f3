#pragma once

#include "shackle/modes/royale/island/island_plan.hpp"

namespace shackle::royale {

/// Of the play area of a match with that many seats.
float island_width(const IslandPlan& plan, int seats);

/// The plan for a play area of another width. What was drawn stays in the middle, as players have learnt it,
/// and is repeated around that; whatever would not be wholly on land is left out. Outposts and scatter keep
/// their density.
IslandPlan resized(const IslandPlan& plan, float width);

}  // namespace shackle::royale
