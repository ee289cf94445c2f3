#pragma once

#include "shackle/hud/icons.hpp"
#include "shackle/hud/mode_view.hpp"

namespace shackle::hud {

/// Shows everything carried, with its limits. Returns what the player asked to use, equip or drop. `opened`
/// runs from 0 to 1 as the screen slides in.
Request inventory_screen(ui::Context& context, const Icons& icons, const Frame& frame, float opened);

}  // namespace shackle::hud
