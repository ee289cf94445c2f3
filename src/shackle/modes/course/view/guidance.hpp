#pragma once

// What this game gives to the hints and the scoreboard.

#include "shackle/hud/mode_view.hpp"
#include "shackle/modes/course/shared/rules.hpp"

namespace shackle::course {

hud::Hints hints_of(const WorldView& view);
hud::Standings standings_of(const WorldView& view, const ui::Words& words);

}  // namespace shackle::course
