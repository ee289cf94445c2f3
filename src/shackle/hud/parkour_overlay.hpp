#pragma once

// A debug view of what parkour and the bots know about the place where the watched character is.

#include <optional>

#include "shackle/hud/nav_outline.hpp"
#include "shackle/render/debug_lines.hpp"
#include "shackle/sim/world_view.hpp"
#include "shackle/ui/canvas.hpp"

namespace shackle::hud {

/// The part of the level that the overlay shows.
Box overlay_area(const WorldView& view);

/// Of ledges, links and paths, and of their words in the legend. `none` is for what is too high, and drops.
Colour tactic_colour(Tactic tactic);

/// Adds lines to the world and a panel to the screen. `nav` is none on somebody else's server.
void draw_parkour_overlay(ui::Canvas& canvas, render::DebugLines& lines, const WorldView& view,
                          const std::optional<NavOutline>& nav);

}  // namespace shackle::hud
