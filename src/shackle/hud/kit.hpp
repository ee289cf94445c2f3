#pragma once

// The readouts of what only some rule sets have: the dodge, the chain and upgrade tokens.

#include "shackle/hud/icons.hpp"
#include "shackle/hud/seat_frame.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// From 0, just after a dodge, to 1 when the next can start.
float dodge_readiness(const WorldView& view);

/// Cuts the rows that it needs off the bottom of `column`.
void draw_kit(Canvas& canvas, const Icons& icons, const WorldView& view, const input::Labels& labels,
              Rect& column);

}  // namespace shackle::hud
