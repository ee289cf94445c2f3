#pragma once

#include "shackle/modes/race/view/picker.hpp"

namespace shackle::race {

/// The choice of characters, over `Display::show_line_up`. There is a picker for each of the frame's seats.
void draw_selection(ui::Context& context, const Board& board, const hud::SplitFrame& frame,
                    std::span<Picker> pickers);

}  // namespace shackle::race
