#pragma once

// The maps and the compass. They show only rooms that have been opened; of a lever in any other, they give
// the bearing and not the distance.

#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

void draw_floor_minimap(const Sheet& sheet, Rect area);
/// `opened` runs from 0 to 1.
void draw_floor_map(const Sheet& sheet, float opened);
void draw_floor_compass(const Sheet& sheet);

}  // namespace shackle::factory::screens
