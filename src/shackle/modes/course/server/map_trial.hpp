#pragma once

#include "shackle/maps/map_level.hpp"

namespace shackle::course {

/// Makes a map a time trial: through its own gates, or else from its start to its exit or its furthest
/// corner. Adds the gates' posts to the level, and the `Plan` as its annex.
Status lay_trial(const RuleSet& rules, const Body& body, MapLevel& map);

}  // namespace shackle::course
