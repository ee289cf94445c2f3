#pragma once

#include "shackle/modes/race/shared/ability.hpp"

namespace shackle::race::abilities {

/// The build lists the names of this folder's files.
extern const Ability SHACKLE_RACE_ABILITIES;

}  // namespace shackle::race::abilities
