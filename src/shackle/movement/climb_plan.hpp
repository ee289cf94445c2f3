#pragma once

#include <optional>

#include "shackle/movement/openings.hpp"

namespace shackle {

/// A body whose player has let go: it flies on for a time, lands, and brakes.
struct Coast {
  Vec3 from{0};      ///< At its highest.
  Vec3 velocity{0};  ///< Level.
  float airborne_seconds = 0;
};

/// Whether any of its way is over ground that is too far below the ledge.
bool carries_over_a_drop(const Runner& runner, const Coast& coast, float ledge_height, const Space& space);

/// Lays a vault or a mantle over a ledge, and sweeps a crouched body along every tick of it. None if any of
/// the way or the landing is blocked, or if the only landing is a dangerous drop that the player has not
/// asked for by hand.
std::optional<Manoeuvre> plan_climb(const Runner& runner, const Opening& opening, const Ledge& ledge,
                                    const Space& space);

}  // namespace shackle
