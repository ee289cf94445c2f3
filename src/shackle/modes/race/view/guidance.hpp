#pragma once

// What the race gives to the hints and the scoreboard.

#include "shackle/hud/split_view.hpp"

namespace shackle::race {

hud::Hints hints_of(const hud::LocalSeat& seat);
hud::Standings standings_of(const WorldView& view, const ui::Words& words);

}  // namespace shackle::race
