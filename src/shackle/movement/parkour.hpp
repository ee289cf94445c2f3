#pragma once

#include "shackle/movement/openings.hpp"

namespace shackle {

struct Choice {
  Opening opening;  ///< Its point and ledge mean nothing for a slide or wall hop that was made by hand.
  Manoeuvre plan;   ///< Of a vault or mantle; for a wall hop, of the mantle that it leads to.
  Vec3 push{0};     ///< Off the wall, for a wall hop by hand.

  Tactic tactic() const { return opening.tactic; }
};

/// What parkour would do on this tick. `step_mover` acts on it; a debug view or a bot may ask as well.
Choice choose_move(const Runner& runner, const Space& space, const LedgeIndex& index);

}  // namespace shackle
