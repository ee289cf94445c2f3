#pragma once

// What this game gives to the hints and the scoreboard.

#include "shackle/hud/mode_view.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::royale {

hud::Hints hints_of(const WorldView& view, const State& state);
hud::Standings standings_of(const WorldView& view, const State& state, const ui::Words& words);

}  // namespace shackle::royale
