#pragma once

#include <vector>

#include "shackle/collision/ledges.hpp"
#include "shackle/movement/body.hpp"
#include "shackle/parkour/polyhedra.hpp"

namespace shackle {

/// The stretches of one solid's top edges that have more than a step's drop in front, and room for a crouched
/// body to pass over. `solid` is one of `solids`. Each runs so that `outward` is `outward_from(a, b)`.
std::vector<Ledge> open_top_edges(const Polyhedron& solid, const Polyhedra& solids, const Body& body);

/// Whether a body could stand on a floor under the ledge, which is no more than `height` below it.
bool overhangs_a_floor(const Ledge& ledge, float height, const Polyhedra& solids, const Body& body);

}  // namespace shackle
