#pragma once

#include <vector>

#include "shackle/collision/ledges.hpp"
#include "shackle/movement/body.hpp"
#include "shackle/parkour/polyhedra.hpp"

namespace shackle {

/// The floor that a body fits on crouched but not standing. An overhang that is too shallow for the middle of
/// a body to get under is left out. Works on all cores; the result does not depend on their number.
std::vector<LowArea> find_low_areas(const Polyhedra& solids, const Body& body);

}  // namespace shackle
