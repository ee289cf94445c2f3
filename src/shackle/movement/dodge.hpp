#pragma once

// A short dash, with a moment in which nothing hits the body. `step_mover` carries it out.

#include "shackle/movement/mover.hpp"

namespace shackle {

/// Whether a press would start one now.
bool can_dodge(const Mover& mover, const DodgeSettings& settings);
/// The way that the stick points, or else the way that the body faces.
void begin_dodge(Mover& mover, const MoveInput& input, const DodgeSettings& settings);
/// After the tick's move. It holds from the tick of the press.
bool is_invulnerable(const Mover& mover, const DodgeSettings& settings);

}  // namespace shackle
