#pragma once

#include "shackle/input/bindings.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle::shell {

/// The player's bindings as one match uses them. Dodging and upgrades act only where the rules have them.
/// From above there are no sights, so the controls that would aim dodge. A gamepad has no buttons to spare:
/// unless the player has bound some, dodging takes melee's and upgrades take the inventory's.
input::Bindings match_bindings(input::Bindings bindings, const Tables& tables);

}  // namespace shackle::shell
