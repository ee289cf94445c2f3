#include "shackle/modes/royale/view/escape_picture.hpp"

#include <array>
#include <cmath>

#include "shackle/ui/animation.hpp"

namespace shackle::royale {
namespace {

using ui::Canvas;
using ui::Rect;

constexpr Colour silhouette = Colour::rgb(0x06090F);
constexpr Colour moonlight = Colour::rgb(0xDDE8F4);
constexpr int most_escapers = 4;
constexpr float escaper_speed = 150;  ///< In canvas units a second.
constexpr float escaper_gap = 190;
constexpr float hatch_shuts_seconds = 2.6F;

/// Evenly scattered in [0, 1), and the same on every frame.
float scattered(int index, float stride) { return std::fmod(static_cast<float>(index + 1) * stride, 1.0F); }

void draw_night_sky(Canvas& canvas, const Rect& sky, float seconds) {
  canvas.box(sky, ui::Paint::down(Colour::rgb(0x070D1C), Colour::rgb(0x3B5C7E)));
  for (int star = 0; star < 70; ++star) {
    const float twinkle = canvas.pulse(seconds + 9 * scattered(star, 0.414F), 0.3F);
    canvas.disc(sky.at({scattered(star, 0.7549F), 0.75F * square(scattered(star, 0.5698F))}),
                1 + 1.5F * scattered(star, 0.318F), moonlight.faded(0.3F + 0.5F * twinkle));
  }
  const Vec2 moon = sky.at({0.78F, 0.3F});
  canvas.halo(moon, 0, 380, moonlight.faded(0.25F), moonlight.faded(0));
  canvas.disc(moon, 74, moonlight);
  for (const Vec3 crater : {Vec3{-22, -18, 15}, Vec3{24, 10, 11}, Vec3{-6, 34, 8}})
    canvas.disc(moon + Vec2{crater}, crater.z, Colour::rgb(0xC0CEDF));

  constexpr int ridge_steps = 24;
  std::vector<Vec2> ridge{sky.at(ui::anchor::bottom_right), sky.at(ui::anchor::bottom_left)};
  for (int step = 0; step <= ridge_steps; ++step) {
    const float along = static_cast<float>(step) / ridge_steps;
    ridge.push_back(sky.at({along, 1}) -
                    Vec2{0, 46 + 24 * sin_degrees(along * 700) + 14 * scattered(step, 0.618F)});
  }
  canvas.polygon(ridge, Colour::rgb(0x243B56));
}

/// `foot` is where the outer wall meets the ground.
void draw_gas_cloud(Canvas& canvas, Vec2 foot, Colour gas, float seconds) {
  const float thickness = 0.35F + 0.65F * fraction_between(0, 5, seconds);
  for (int puff = 0; puff < 22; ++puff) {
    const float age = std::fmod(scattered(puff, 0.5698F) + seconds * 0.07F, 1.0F);
    const Vec2 centre = foot - Vec2{60 + foot.x * scattered(puff, 0.7549F) - 120 * age, 330 + 330 * age};
    canvas.halo(centre, 0, 130 + 130 * age, gas.faded(0.34F * thickness * sin_degrees(180 * age)),
                gas.faded(0));
  }
}

void draw_prison_front(Canvas& canvas, Vec2 foot, Colour gas) {
  const auto block = [&](float right, float width, float height) {
    const Rect area = Rect::around(foot - Vec2{right, 0}, {width, height}, ui::anchor::bottom_right);
    canvas.box(area, silhouette);
    return area;
  };
  const Rect wall = block(0, foot.x, 340);
  for (int coil = 0; static_cast<float>(coil) * 26 < wall.width; ++coil)
    canvas.ring({wall.right() - 16 - static_cast<float>(coil) * 26, wall.y - 14}, 17, silhouette, 2.5F);

  const Rect cells = block(290, foot.x, 470);
  for (int window = 0; window < 12; ++window) {
    const Vec2 step{window / 2, window % 2};
    const Rect pane =
        Rect::around(cells.at(ui::anchor::top_right) + Vec2{-56, 56} + step * Vec2{-84, 92}, {40, 52});
    canvas.box(pane, gas.faded(0.35F + 0.5F * scattered(window, 0.618F)));
    for (const float bar : {0.33F, 0.67F}) canvas.line(pane.at({bar, 0}), pane.at({bar, 1}), silhouette, 4);
  }

  const Vec2 top = block(140, 56, 540).at(ui::anchor::top);
  canvas.box(Rect::around(top, {128, 76}, ui::anchor::bottom), silhouette);
  canvas.polygon(std::array{top + Vec2{-86, -74}, top + Vec2{0, -120}, top + Vec2{86, -74}}, silhouette);
  canvas.box(Rect::around(top - Vec2{0, 44}, {96, 26}), gas.faded(0.7F));
}

void draw_hatch(Canvas& canvas, const Rect& hatch, Colour gas, float seconds) {
  const float open = 1 - glm::smoothstep(hatch_shuts_seconds, hatch_shuts_seconds + 0.7F, seconds);
  canvas.halo(hatch.centre(), 0, 260, gas.faded(0.4F * open), gas.faded(0));
  canvas.box(hatch, ui::Paint::down(ui::mix(gas, moonlight, 0.5F), gas));
  canvas.box(hatch.place({hatch.width, hatch.height * (1 - open)}, ui::anchor::top), Colour::rgb(0x141B26));
  canvas.outline(hatch.inset(-6), Colour::rgb(0x222D3D), 6);
}

/// Returns where its chain is fixed.
Vec2 draw_escaper(Canvas& canvas, Vec2 feet, float phase_degrees) {
  const Vec2 hip = feet - Vec2{0, 84 + 3 * cos_degrees(2 * phase_degrees)};
  const Vec2 shoulder = hip + Vec2{8, -58};
  // Each bone hangs at an angle, forwards from straight down.
  const auto limb = [&](Vec2 root, float upper, float lower, float length, float thickness, Colour colour) {
    const Vec2 joint = root + ui::clock_direction(180 - upper) * length;
    const Vec2 end = joint + ui::clock_direction(180 - lower) * length;
    canvas.line(root, joint, colour, thickness);
    canvas.line(joint, end, colour, thickness * 0.85F);
    for (const Vec2 point : {root, joint, end}) canvas.disc(point, thickness / 2, colour);
  };
  const auto side = [&](float phase, Colour colour) {
    const float swing = 26 * sin_degrees(phase);
    limb(hip, swing + 6, swing - 4 - 40 * std::max(cos_degrees(phase), 0.0F), 41, 18, colour);
    limb(shoulder, -swing, 30 - swing, 30, 12, colour);
  };
  side(phase_degrees + 180, Colour::rgb(0x7A3A12));
  canvas.line(hip, shoulder, Colour::rgb(0xB5591C), 32);
  canvas.disc(shoulder, 16, Colour::rgb(0xB5591C));
  canvas.disc(hip, 16, Colour::rgb(0xB5591C));
  canvas.disc(shoulder + Vec2{6, -30}, 15, Colour::rgb(0xB89478));
  side(phase_degrees, Colour::rgb(0xD66E24));
  return hip;
}

void draw_hanging_chain(Canvas& canvas, Vec2 from, Vec2 to, float sag) {
  constexpr int links = 18;
  for (int link = 0; link <= links; ++link) {
    const float along = static_cast<float>(link) / links;
    canvas.ring(glm::mix(from, to, along) + Vec2{0, 4 * sag * along * (1 - along)}, 5.5F,
                Colour::rgb(0xAEB9C6), 2.5F);
  }
}

}  // namespace

void draw_escape(Canvas& canvas, const Escape& escape, float seconds) {
  Rect sky = canvas.bounds();
  const Rect ground = sky.cut_bottom(sky.height * 0.22F);
  const Vec2 foot = ground.at({0.33F, 0});
  draw_night_sky(canvas, sky, seconds);
  draw_gas_cloud(canvas, foot, escape.gas, seconds);
  draw_prison_front(canvas, foot, escape.gas);
  const Rect hatch = Rect::around(foot - Vec2{40, 0}, {120, 220}, ui::anchor::bottom_right);
  draw_hatch(canvas, hatch, escape.gas, seconds);
  canvas.box(ground, ui::Paint::down(Colour::rgb(0x101A28), silhouette));

  // Whoever is still inside is behind the hatch's far post.
  const Canvas::Layer outside = canvas.clipped({hatch.x, 0, sky.width, canvas.bounds().height});
  std::optional<Vec2> partner;
  for (int person = 0; person < std::clamp(escape.people, 1, most_escapers); ++person) {
    const auto place = static_cast<float>(person);
    const Vec2 feet{hatch.centre().x + escaper_speed * seconds - escaper_gap * place, foot.y};
    const Vec2 hip = draw_escaper(canvas, feet, seconds * 380 + place * 130);
    if (escape.chained && person % 2 == 1)
      draw_hanging_chain(canvas, *partner, hip, 44 + 6 * sin_degrees(seconds * 380));
    partner = hip;
  }
}

}  // namespace shackle::royale
