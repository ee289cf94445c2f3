#include "shackle/hud/style.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace shackle::hud {
namespace {

struct MemberLook {
  Colour colour;
  int sides;
  float turn_degrees;
  float reach;  ///< Evens out how large the shapes look.
};

constexpr std::array<MemberLook, 4> member_looks{{
    {theme::gold, 16, 0, 1},
    {theme::info, 3, 0, 1.3F},
    {theme::good, 4, 45, 1.2F},
    {Colour::rgb(0xFF8AD0), 4, 0, 1.25F},
}};

void draw_outlined(Canvas& canvas, std::span<const Vec2> shape, Colour colour) {
  canvas.polyline(shape, theme::ink.faded(0.8F), 3.5F, true);
  canvas.polygon(shape, colour);
}

}  // namespace

std::string clock_text(float seconds) {
  const int whole = static_cast<int>(std::ceil(std::max(seconds, 0.0F)));
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string metres_text(const Canvas& canvas, float metres) {
  return canvas.say("hud.metres", {{"metres", std::lround(metres)}});
}

long shown_health(float health) {
  constexpr float rounding_error = 1e-3F;
  return health > 0 ? std::max(std::lround(std::ceil(health - rounding_error)), 1L) : 0;
}

float bearing_of(float yaw) { return std::fmod(360 - wrap_degrees(yaw), 360.0F); }

float bearing_between(Vec2 from, Vec2 to) { return bearing_of(yaw_of(at_height(to - from, 0))); }

Colour tier_colour(int tier) {
  constexpr std::array colours{theme::good, theme::info, theme::gold};
  return colours[static_cast<std::size_t>(std::clamp(tier, 1, int{colours.size()}) - 1)];
}

Colour member_colour(std::size_t member) { return member_looks[member % member_looks.size()].colour; }

void draw_member_badge(Canvas& canvas, std::size_t member, Vec2 centre, float radius) {
  const MemberLook& look = member_looks[member % member_looks.size()];
  std::vector<Vec2> shape;
  shape.reserve(static_cast<std::size_t>(look.sides));
  for (int corner = 0; corner < look.sides; ++corner) {
    const float angle = look.turn_degrees + 360 * static_cast<float>(corner) / static_cast<float>(look.sides);
    shape.push_back(centre + ui::clock_direction(angle) * radius * look.reach);
  }
  draw_outlined(canvas, shape, look.colour);
}

void draw_pointer(Canvas& canvas, Vec2 centre, float radius, float bearing, Colour colour) {
  const auto at = [&](float degrees, float reach) {
    return centre + ui::clock_direction(bearing + degrees) * radius * reach;
  };
  draw_outlined(canvas, std::array{at(0, 1), at(140, 1), at(180, 0.4F), at(220, 1)}, colour);
}

void draw_cross(Canvas& canvas, Vec2 centre, float reach, Colour colour) {
  for (const Vec2 arm : {Vec2{reach, reach}, Vec2{reach, -reach}})
    canvas.line(centre - arm, centre + arm, colour, 2.5F);
}

void draw_ribbon(Canvas& canvas, const Rect& area, Colour colour) {
  Rect middle = area;
  canvas.box(middle.cut_left(area.width * 0.3F), Paint::across(colour.faded(0), colour));
  canvas.box(middle.cut_right(area.width * 0.3F), Paint::across(colour, colour.faded(0)));
  canvas.box(middle, colour);
}

}  // namespace shackle::hud
