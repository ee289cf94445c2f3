#pragma once

// What the player can do right now, and how far along what they are doing is.

#include "shackle/hud/icons.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// Where prompts go: under the crosshair, clear of the figure's head.
Vec2 prompt_point(const Canvas& canvas);
Vec2 prompt_size(Canvas& canvas, std::string_view key, std::string_view deed);
/// A key beside what it does, centred on a point.
void draw_prompt(Canvas& canvas, Vec2 centre, std::string_view key, std::string_view deed);

/// For the item, door or downed teammate that the frame targets, or else for an empty weapon.
void draw_use_prompt(Canvas& canvas, const Icons& icons, const Frame& frame, Vec2 centre);
/// Reloading, healing, or either side of a revive. Returns whether there is any.
bool draw_task(Canvas& canvas, const WorldView& view, Vec2 centre);
/// Tells a downed character how long is left.
void draw_downed(Canvas& canvas, const WorldView& view);

}  // namespace shackle::hud
