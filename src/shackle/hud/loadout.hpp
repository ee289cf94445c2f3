#pragma once

// The watched character's own state, along the bottom of the screen.

#include "shackle/hud/icons.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

inline constexpr float vitals_width = 54 * grid;

/// From 0 to 1: of full health, or while downed of what there is to bleed.
float health_share(const WorldView& view);
/// `recent_share` is the health of a moment ago: the part just lost stays lit.
void draw_health(Canvas& canvas, const Icons& icons, Rect plate, const WorldView& view, float recent_share);
void draw_armour_worn(Canvas& canvas, const Icons& icons, Rect row, const WorldView& view);

/// "/ 45", or the sign for infinity if they never run out.
std::string spare_rounds_text(const WorldView& view, const Weapon& weapon);
/// Nothing unless the weapon in hand was bought with tokens.
void draw_weapon_level(Canvas& canvas, Vec2 left, const WorldView& view);
/// Weapon slots, ammunition, grenades and healing, at the bottom right.
void draw_loadout(Canvas& canvas, const Icons& icons, const Frame& frame);

}  // namespace shackle::hud
