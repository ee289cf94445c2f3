#pragma once

// The watched character's own state, along the bottom of the screen.

#include "shackle/hud/icons.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

inline constexpr float vitals_height = 12 * grid;

/// From 0 to 1: of full health, or while downed of what there is to bleed.
float health_share(const WorldView& view);
/// Health and armour, at the bottom left. `recent_share` is the health of a moment ago: the part just lost
/// stays lit.
void draw_vitals(Canvas& canvas, const Icons& icons, const WorldView& view, float recent_share);
/// Weapon slots, ammunition, grenades and healing, at the bottom right.
void draw_loadout(Canvas& canvas, const Icons& icons, const Frame& frame);

}  // namespace shackle::hud
