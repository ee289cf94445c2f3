#pragma once

// The lines of story that a rule set opens and closes its matches with.

#include "shackle/hud/mode_view.hpp"

namespace shackle::royale {

/// The line that is due, out of the way of play. It goes by the match's clock.
void draw_opening(ui::Canvas& canvas, const hud::Frame& frame);

/// In seconds. 0 if the rules tell no ending.
float ending_duration(const WorldView& view);
/// Fills the screen with the winners' escape, this long after it began. They walk on after its last line.
void draw_ending(ui::Canvas& canvas, const WorldView& view, Colour gas, float seconds);

}  // namespace shackle::royale
