#pragma once

// Carrying out parkour moves: the part of the mover that `choose_move` hands over to.

#include "shackle/movement/parkour.hpp"
#include "shackle/movement/sweeper.hpp"

namespace shackle {

/// Puts a body into the chosen move, if that is a traversal, and says which.
std::optional<Traversal> begin_traversal(Mover& mover, const Choice& choice, const MoveInput& input,
                                         const Body& body, const MoveSettings& settings);

/// One tick of a vault or mantle, with no collision.
void advance_climb(Mover& mover);
/// Hands a body that has finished its vault or mantle back to ordinary movement.
void leave_climb(Mover& mover, const MoveInput& input, const ParkourSettings& settings,
                 const Sweeper& sweeper);

/// Whether a slide, wall hop or dodge carries on after the tick that has just moved the body.
bool traversal_goes_on(const Mover& mover);

}  // namespace shackle
