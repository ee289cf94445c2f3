#pragma once

#include <span>
#include <vector>

#include "shackle/collision/ledges.hpp"
#include "shackle/parkour/bake_rules.hpp"
#include "shackle/parkour/border_edge.hpp"
#include "shackle/parkour/polyhedra.hpp"

namespace shackle {

/// Every ledge of the solids, whether or not anyone can get to it. A ledge's line comes from the solids
/// alone, so it is exact, and the same wherever they stand. None is marked as a leap's. Works on all cores;
/// the result does not depend on their number.
std::vector<Ledge> find_all_ledges(const Polyhedra& solids, const Body& body);

/// Those of them that a body can come to from a navigation mesh with these borders.
std::vector<Ledge> find_ledges(std::span<const BorderEdge> borders, const Polyhedra& solids,
                               const BakeRules& rules);

}  // namespace shackle
