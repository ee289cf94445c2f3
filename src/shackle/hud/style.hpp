#pragma once

// What the parts of the HUD share, so that they look like one thing.

#include <string>
#include <string_view>

#include "shackle/ui/animation.hpp"
#include "shackle/ui/canvas.hpp"
#include "shackle/ui/theme.hpp"

namespace shackle::hud {

using ui::Canvas;
using ui::Paint;
using ui::Rect;
using ui::TextStyle;
using ui::theme::grid;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

/// The least room that a game's readouts fit in, which limits how far they follow the interface's scale.
inline constexpr Vec2 readouts_room{1440, 810};

/// The canvas inside its margins.
inline Rect safe_area(const Canvas& canvas) { return canvas.bounds().inset(theme::screen_margin); }

/// "1:05". Rounds up, so that a countdown reads 0:00 only when it is over.
std::string clock_text(float seconds);
/// "42 m".
std::string metres_text(const Canvas& canvas, float metres);
/// Rounds up, so that nobody stands at 0; but not for a float's error, or 60% of 100 would read 61.
long shown_health(float health);
/// Compass degrees, clockwise from north, in [0, 360). On a map this is also the angle on the screen.
float bearing_of(float yaw);
float bearing_between(Vec2 from, Vec2 to);

/// The colour of gear of a tier, counted from 1.
Colour tier_colour(int tier);
/// Each place in a team has its own colour and its own shape.
Colour member_colour(std::size_t member);
void draw_member_badge(Canvas& canvas, std::size_t member, Vec2 centre, float radius);
/// An arrowhead that points along a bearing.
void draw_pointer(Canvas& canvas, Vec2 centre, float radius, float bearing, Colour colour);
void draw_cross(Canvas& canvas, Vec2 centre, float reach, Colour colour);
/// A band that fades out at both ends, to set text on.
void draw_ribbon(Canvas& canvas, const Rect& area, Colour colour);

}  // namespace shackle::hud
