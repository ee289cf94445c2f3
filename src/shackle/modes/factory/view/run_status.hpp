#pragma once

// The readouts that say how the run stands.

#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// The levers, the next one's price and what to do now. Cuts its plate off the top of `column`.
void draw_objective(const Sheet& sheet, std::string_view boss, Rect& column);
/// The day, what is left of it, and the enemies' level.
void draw_calendar(const Sheet& sheet, Rect plate);
/// Health, the allies, and when those that were destroyed will be back.
void draw_party(const Sheet& sheet, float recent_health_share);
/// Over each enemy and turret in sight that is hurt.
void draw_health_bars(const Sheet& sheet);

}  // namespace shackle::factory::screens
