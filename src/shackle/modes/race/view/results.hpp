#pragma once

#include "shackle/modes/race/view/board.hpp"

namespace shackle::race {

/// Between two races of a cup.
void draw_standings(const Board& board);

/// Over `Display::show_podium`. Outside a room it offers `play_again` and `leave`, once it has been on show
/// for a moment.
hud::Choice draw_podium(ui::Context& context, const Board& board, const hud::SplitFrame& frame);

}  // namespace shackle::race
