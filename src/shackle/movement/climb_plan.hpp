#pragma once

#include <optional>

#include "shackle/movement/openings.hpp"

namespace shackle {

/// Lays a vault or a mantle over a ledge, and sweeps a crouched body along every tick of it. None if any of
/// the way or the landing is blocked, or if the only landing is a dangerous drop that the player has not
/// asked for by hand.
std::optional<Manoeuvre> plan_climb(const Runner& runner, const Opening& opening, const Ledge& ledge,
                                    const Space& space);

}  // namespace shackle
