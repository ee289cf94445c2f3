#pragma once

#include "shackle/render/debug_lines.hpp"
#include "shackle/sim/world_view.hpp"
#include "shackle/ui/canvas.hpp"

namespace shackle::hud {

/// A debug view of how the server judged the player's last shot: its trace, and the target's hitboxes both as
/// they were rewound and as they were live. The server reports only shots whose commands ask for it.
void draw_shot_overlay(ui::Canvas& canvas, render::DebugLines& lines, const WorldView& view);

/// Tells a player whose ping is over the server's limit to lead moving targets. Its top right is at `corner`.
void draw_rewind_warning(ui::Canvas& canvas, const WorldView& view, Vec2 corner);

}  // namespace shackle::hud
