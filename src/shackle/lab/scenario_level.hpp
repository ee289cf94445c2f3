#pragma once

#include "shackle/lab/scenario_file.hpp"
#include "shackle/level/level.hpp"

namespace shackle::lab {

/// A scenario's boxes, baked so that parkour works on them. Nothing is cached.
Level level_of(const ScenarioFile& file, const Tables& tables);

}  // namespace shackle::lab
