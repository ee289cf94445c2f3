#pragma once

#include "shackle/gameplay/flight.hpp"
#include "shackle/hud/icons.hpp"
#include "shackle/hud/mode_view.hpp"

namespace shackle::royale {

/// From the plane to the ground: when to jump, how high one is, and how to open the parachute.
void draw_drop(ui::Canvas& canvas, const hud::Icons& icons, const hud::Frame& frame, const Flight& flight);

}  // namespace shackle::royale
