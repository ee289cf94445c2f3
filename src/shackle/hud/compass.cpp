#include "shackle/hud/compass.hpp"

#include <array>
#include <cmath>

namespace shackle::hud {
namespace {

constexpr Vec2 compass_size{84 * grid, 6 * grid};
constexpr float compass_half_degrees = 70;
constexpr std::array<std::string_view, 8> compass_points{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

}  // namespace

void draw_compass(Canvas& canvas, float yaw, std::span<const CompassMark> marks) {
  const Rect strip = safe_area(canvas).place(compass_size, anchor::top);
  const float heading = bearing_of(yaw);
  const auto offset_of = [&](float bearing) {
    return wrap_degrees(bearing - heading) / compass_half_degrees;
  };
  const auto x_at = [&](float offset) { return strip.centre().x + offset * strip.width / 2; };
  draw_ribbon(canvas, strip, theme::ink.faded(0.5F));

  for (int degrees = 0; degrees < 360; degrees += 5) {
    const float offset = offset_of(static_cast<float>(degrees));
    if (std::abs(offset) >= 1) continue;
    const Canvas::Layer edge = canvas.faded(fraction_between(1, 0.7F, std::abs(offset)));
    const Vec2 top{x_at(offset), strip.y};
    const bool labelled = degrees % 15 == 0;
    canvas.line(top, top + Vec2{0, labelled ? 10 : 5}, theme::text.faded(labelled ? 0.9F : 0.5F), 2);
    const Vec2 label_at = top + Vec2{0, 29};
    if (degrees % 45 == 0) {
      const TextStyle style = theme::strong.sized(degrees % 90 == 0 ? 26 : 20).shadowed();
      canvas.text(canvas.words().among("hud.compass", compass_points[static_cast<std::size_t>(degrees / 45)]),
                  label_at, style.in(degrees == 0 ? theme::accent : theme::text), anchor::centre);
    } else if (labelled) {
      canvas.text(std::to_string(degrees), label_at, theme::body.sized(16).in(theme::text.faded(0.75F)),
                  anchor::centre);
    }
  }

  const Vec2 notch = strip.at(anchor::top);
  canvas.polygon(std::array{notch + Vec2{-9, -11}, notch + Vec2{9, -11}, notch + Vec2{0, 3}}, theme::accent);
  for (const CompassMark& mark : marks) {
    mark.draw({x_at(std::clamp(offset_of(mark.bearing), -1.0F, 1.0F)), strip.bottom() + 1.5F * grid});
  }
}

}  // namespace shackle::hud
