#pragma once

// What the screen pins to places in the yard.

#include "shackle/modes/course/view/look.hpp"

namespace shackle::course {

/// The yard's own signs, and those over its portals and pads.
std::vector<Sign> signs_of(const Yard& yard);
/// Those that are near enough, and in sight.
void draw_signs(Canvas& canvas, const hud::Frame& frame, std::span<const Sign> signs);

/// Shows the way to a point, through walls, and from the screen's edge when it is out of view.
void draw_marker(Canvas& canvas, const hud::Frame& frame, Vec3 point, std::string_view name);

}  // namespace shackle::course
