#include "shackle/shell/emblems.hpp"

#include <cmath>
#include <vector>

#include "shackle/ui/animation.hpp"

namespace shackle::shell {
namespace {

constexpr Colour jumpsuit = Colour::rgb(0xFF8A2A);
constexpr Colour skin = Colour::rgb(0xF0C29B);
constexpr Colour chalk = Colour::rgb(0xF6F3EC);

/// Draws in a square that is 100 across and covers an area.
class Easel {
 public:
  Easel(ui::Canvas& canvas, const ui::Rect& area, ui::Paint ground)
      : canvas_(canvas),
        clip_(canvas.clipped(area)),
        unit_(std::max(area.width, area.height) / 100),
        origin_(area.centre() - Vec2{50 * unit_}) {
    canvas.box(area, ground);
  }

  void box(const ui::Rect& area, ui::Paint paint, float radius = 0) const {
    canvas_.box(ui::Rect::around(at({area.x, area.y}), area.size() * unit_, ui::anchor::top_left), paint,
                radius * unit_);
  }
  void disc(Vec2 centre, float radius, ui::Paint paint) const {
    canvas_.disc(at(centre), radius * unit_, paint);
  }
  void glow(Vec2 centre, float radius, Colour colour) const {
    canvas_.halo(at(centre), 0, radius * unit_, colour, colour.faded(0));
  }
  void halo(Vec2 centre, float inner, float outer, Colour from, Colour to) const {
    canvas_.halo(at(centre), inner * unit_, outer * unit_, from, to);
  }
  void ring(Vec2 centre, float radius, Colour colour, float thickness) const {
    canvas_.ring(at(centre), radius * unit_, colour, thickness * unit_);
  }
  void shape(std::vector<Vec2> points, ui::Paint paint) const {
    for (Vec2& point : points) point = at(point);
    canvas_.polygon(points, paint);
  }
  void stroke(std::vector<Vec2> points, Colour colour, float thickness) const {
    for (Vec2& point : points) point = at(point);
    canvas_.polyline(points, colour, thickness * unit_);
  }

 private:
  Vec2 at(Vec2 point) const { return origin_ + point * unit_; }

  ui::Canvas& canvas_;
  ui::Canvas::Layer clip_;
  float unit_;
  Vec2 origin_;
};

/// From -1 to 1.
float sway(float seconds, float per_second) { return 2 * ui::pulse(seconds, per_second) - 1; }
/// From 0 to 1, over and over.
float lap(float seconds, float per_second, float offset = 0) {
  return std::fmod(seconds * per_second + offset, 1.0F);
}

void paint_cloud(const Easel& easel, Vec2 middle, float size, Colour colour) {
  easel.box(ui::Rect::around(middle, Vec2{3.4F, 1} * size), colour, size / 2);
  easel.disc(middle + Vec2{-0.5F, -0.45F} * size, 0.75F * size, colour);
  easel.disc(middle + Vec2{0.5F, -0.3F} * size, 0.55F * size, colour);
}

/// From the side. `stride` swings the limbs, from -1 to 1.
void paint_runner(const Easel& easel, Vec2 hips, float stride) {
  const Vec2 neck = hips + Vec2{2.5F, -8};
  const auto limbs = [&](float swing, Colour colour) {
    const Vec2 knee = hips + ui::clock_direction(165 - 55 * swing) * 6.0F;
    easel.stroke({hips, knee, knee + ui::clock_direction(215 - 45 * swing) * 6.0F}, colour, 3);
    const Vec2 elbow = neck + ui::clock_direction(190 + 60 * swing) * 4.5F;
    easel.stroke({neck, elbow, elbow + ui::clock_direction(100 + 60 * swing) * 4.0F}, colour, 2.2F);
  };
  limbs(-stride, Colour::rgb(0xC9621A));
  easel.stroke({hips + Vec2{-0.3F, 1}, neck}, jumpsuit, 4.6F);
  limbs(stride, jumpsuit);
  easel.disc(neck + Vec2{1.2F, -3.4F}, 2.7F, skin);
}

void paint_parachute(const Easel& easel, Vec2 top, float lean_degrees, float size) {
  constexpr int gores = 5;
  const Vec2 down = -ui::clock_direction(lean_degrees);
  const Vec2 hub = top + down * size;
  const Vec2 shoulders = top + down * (2.1F * size);
  const auto rim = [&](int seam, float radius) {
    return hub + ui::clock_direction(lean_degrees - 75 + 150.0F * static_cast<float>(seam) / gores) * radius;
  };
  const auto hem = [&](int seam) { return glm::mix(rim(seam, size), hub + down * (0.1F * size), 0.35F); };
  for (int seam = 0; seam <= gores; ++seam)
    easel.stroke({hem(seam), shoulders}, chalk.faded(0.6F), size / 50);
  for (int gore = 0; gore < gores; ++gore) {
    easel.shape({hem(gore), rim(gore, size), rim(gore + 1, size), hem(gore + 1)},
                gore % 2 == 0 ? jumpsuit : chalk);
  }
  const Vec2 hips = shoulders + down * (0.4F * size);
  easel.stroke({shoulders, hips}, jumpsuit, size / 4);
  for (const float leg : {-14.0F, 14.0F})
    easel.stroke({hips, hips - ui::clock_direction(lean_degrees + leg) * (0.4F * size)}, jumpsuit, size / 9);
  easel.disc(shoulders - down * (0.12F * size), size / 8, skin);
}

/// From above.
void paint_prisoner(const Easel& easel, Vec2 middle, float aim_degrees, float seconds) {
  const Vec2 aim = ui::clock_direction(aim_degrees);
  const Vec2 side{-aim.y, aim.x};
  for (const float offset : {0.0F, 0.5F}) {
    const float flown = lap(seconds, 0.45F, offset);
    const Vec2 bullet = middle + side * 2.5F + aim * (14 + 40 * flown);
    easel.glow(bullet, 5, Colour::rgb(0xFF6A3A).faded(0.7F * (1 - flown)));
    easel.disc(bullet, 1.5F, Colour::rgb(0xFFE9A8).faded(1 - flown * flown));
  }
  easel.disc(middle + Vec2{1, 1.5F}, 8, Colour::rgb(0).faded(0.3F));
  easel.stroke({middle + side * 2.5F, middle + side * 2.5F + aim * 13.0F}, Colour::rgb(0xB7C2CF), 2.2F);
  easel.stroke({middle - side * 5.0F, middle + side * 5.0F}, jumpsuit, 7);
  for (const float shoulder : {-5.0F, 5.0F}) easel.disc(middle + side * shoulder, 3.5F, jumpsuit);
  easel.disc(middle + aim, 3.9F, skin);
  easel.disc(middle, 3.6F, Colour::rgb(0x4A3226));
}

void paint_gear(const Easel& easel, Vec2 middle, int teeth, float degrees, Colour colour) {
  const float radius = 2.1F * static_cast<float>(teeth);
  const float pitch = 360 / static_cast<float>(teeth);
  std::vector<Vec2> outline;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    for (const Vec2 turn : {Vec2{0, -2}, Vec2{0.15F, 2}, Vec2{0.45F, 2}, Vec2{0.6F, -2}}) {
      const float angle = degrees + pitch * (static_cast<float>(tooth) + turn.x);
      outline.push_back(middle + ui::clock_direction(angle) * (radius + turn.y));
    }
  }
  easel.shape(std::move(outline), colour);
  easel.disc(middle, radius * 0.35F, Colour::rgb(0x1B1B20));
}

/// A point of the track in the sky: `near` is 0 at the horizon, and `across` is -1 and 1 at its edges.
Vec2 on_toy_track(float near, float across) {
  const float depth = near * near;
  return {50 + 24 * (1 - near) * sin_degrees(70 + 330 * near) + across * (2 + 48 * depth), 30 + 74 * depth};
}

}  // namespace

void draw_royale_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds) {
  const Easel easel{canvas, area, ui::Paint::down(Colour::rgb(0x47508F), Colour::rgb(0xFFC27A))};
  constexpr Colour sunlight = Colour::rgb(0xFFF0C2);
  constexpr Colour rock = Colour::rgb(0x3B2F3F);
  easel.glow({24, 66}, 48, Colour::rgb(0xFFB864).faded(0.85F));
  easel.disc({24, 66}, 10, sunlight);
  easel.box({0, 74, 100, 26}, ui::Paint::down(Colour::rgb(0x2E8F96), Colour::rgb(0x123F52)));
  for (const float row : {0.0F, 1.0F, 2.0F, 3.0F}) {
    const Vec2 glint{24 + 2 * sway(seconds + 1.3F * row, 0.25F), 77 + 3.5F * row};
    easel.box(ui::Rect::around(glint, {18 - 4 * row, 0.9F}), sunlight.faded(0.6F));
  }
  easel.shape({{34, 78}, {44, 70}, {52, 68}, {100, 66}, {100, 82}, {56, 81}}, rock);
  easel.box({53, 59, 25, 10}, rock);
  easel.shape({{80, 68}, {82, 48}, {79, 48}, {79, 42}, {85, 38}, {91, 42}, {91, 48}, {88, 48}, {90, 68}},
              rock);
  easel.box({81, 43, 8, 2.6F}, sunlight);
  for (const float window : {56.0F, 61.5F, 67.0F, 72.5F}) easel.box({window, 62, 2.2F, 3}, jumpsuit);
  const Colour zone = Colour::rgb(0xA65CFF);
  easel.box({80, 0, 20, 100},
            ui::Paint::across(zone.faded(0), zone.faded(0.55F + 0.1F * sway(seconds, 0.3F))));
  paint_parachute(easel, {20, 22 + sway(seconds + 1, 0.2F)}, 7 * sway(seconds + 2, 0.23F), 6);
  paint_parachute(easel, {50, 13 + 1.5F * sway(seconds, 0.17F)}, 7 * sway(seconds + 1, 0.27F), 15);
}

void draw_chained_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds) {
  const Easel easel{canvas, area, Colour::rgb(0x17202C)};
  constexpr Colour gas = Colour::rgb(0x8CF04A);
  for (int joint = 1; joint < 8; ++joint) {
    const float along = 12.5F * static_cast<float>(joint);
    easel.box({along, 0, 0.5F, 100}, chalk.faded(0.07F));
    easel.box({0, along, 100, 0.5F}, chalk.faded(0.07F));
  }
  easel.glow({50, 50}, 46, Colour::rgb(0xBFD8FF).faded(0.35F));
  easel.halo({44, 44}, 46 + 2 * sway(seconds, 0.2F), 82, gas.faded(0), gas.faded(0.75F));

  const Vec2 one{29 + 2 * sway(seconds, 0.21F), 62};
  const Vec2 other{70, 42 + 3 * sway(seconds + 1, 0.17F)};
  constexpr int links = 10;
  const auto along_chain = [&](int link) {
    const float share = static_cast<float>(link) / links;
    return glm::mix(one, other, share) + Vec2{3, 8} * sin_degrees(180 * share);
  };
  for (int link = 1; link < links; link += 2) {
    easel.ring(along_chain(link), 2.6F, Colour::rgb(0xD5DCE4), 1.2F);
    easel.stroke({glm::mix(along_chain(link), along_chain(link + 1), 0.3F),
                  glm::mix(along_chain(link), along_chain(link + 1), 1.7F)},
                 Colour::rgb(0x93A0AE), 1.4F);
  }
  paint_prisoner(easel, one, -12 + 8 * sway(seconds, 0.1F), seconds);
  paint_prisoner(easel, other, 160 + 8 * sway(seconds, 0.13F), seconds + 0.6F);
}

void draw_factory_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds) {
  const Easel easel{canvas, area, ui::Paint::down(Colour::rgb(0x1B1B20), Colour::rgb(0x3A2A26))};
  constexpr Colour hazard = Colour::rgb(0xFFD04A);
  constexpr Colour charcoal = Colour::rgb(0x15151A);
  constexpr Colour cyan = Colour::rgb(0x4DE8F4);
  constexpr Colour alarm = Colour::rgb(0xFF4B4B);
  paint_gear(easel, {24, 30}, 12, 10 * seconds, Colour::rgb(0x74412C));
  paint_gear(easel, {64, 15}, 8, 12 - 15 * seconds, Colour::rgb(0x474954));
  easel.box({0, 80, 100, 20}, charcoal);
  easel.box({0, 80, 100, 7}, hazard);
  for (int stripe = -1; stripe < 9; ++stripe) {
    const float x = 12 * (static_cast<float>(stripe) + lap(seconds, 0.3F));
    easel.shape({{x, 80}, {x + 6, 80}, {x + 2, 87}, {x - 4, 87}}, charcoal);
  }

  const Vec2 drone{82, 44 + 3 * sway(seconds, 0.35F)};
  easel.glow(drone, 20, alarm.faded(0.45F));
  easel.shape({drone + Vec2{-9, 0}, drone + Vec2{0, -7}, drone + Vec2{9, 0}, drone + Vec2{0, 7}}, charcoal);
  easel.disc(drone, 2.8F, alarm);

  const float bob = 0.8F * sway(seconds, 0.6F);
  const Vec2 muzzle{60, 60 + bob};
  const float flown = lap(seconds, 0.8F);
  easel.stroke({glm::mix(muzzle, drone, 0.6F * flown), glm::mix(muzzle, drone, 0.6F * flown + 0.2F)},
               cyan.faded(1 - flown), 1.8F);
  easel.box({26, 72, 26, 8}, Colour::rgb(0x565A66), 4);
  for (const float wheel : {30.0F, 39.0F, 48.0F}) easel.disc({wheel, 76}, 2.2F, charcoal);
  easel.box({29, 59 + bob, 20, 13}, hazard, 2.5F);
  easel.stroke({{41, 65 + bob}, {52, 65 + bob}, muzzle}, Colour::rgb(0xB7C2CF), 3.4F);
  easel.stroke({{33, 44 + bob}, {31, 37 + bob}}, chalk, 0.9F);
  easel.disc({31, 37 + bob}, 1.6F, cyan);
  easel.box({27, 43 + bob, 25, 15}, chalk, 4.5F);
  easel.box({32, 46.5F + bob, 18, 8}, charcoal, 3);
  for (const float eye : {38.5F, 45.5F}) easel.disc({eye, 50.5F + bob}, 2, cyan);
}

void draw_race_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds) {
  const Easel easel{canvas, area, ui::Paint::down(Colour::rgb(0x7FB4FF), Colour::rgb(0xFFD3E8))};
  paint_cloud(easel, {20 + 3 * sway(seconds, 0.06F), 24}, 8, Colour::rgb(0xF4F6FF));
  paint_cloud(easel, {86 - 3 * sway(seconds, 0.05F), 50}, 9, Colour::rgb(0xFFF2FA));
  constexpr int slabs = 24;
  const float rolled = 2 * lap(seconds, 1);
  for (int slab = -2; slab < slabs; ++slab) {
    const float from = std::clamp((static_cast<float>(slab) + rolled) / slabs, 0.0F, 1.0F);
    // Each lies over the start of the next, so that no sky shows between them.
    const float to = std::clamp((static_cast<float>(slab) + rolled + 1.2F) / slabs, 0.0F, 1.0F);
    if (to - from < 0.005F) continue;
    const auto strip = [&](float reach, Colour colour) {
      easel.shape({on_toy_track(from, -reach), on_toy_track(from, reach), on_toy_track(to, reach),
                   on_toy_track(to, -reach)},
                  colour);
    };
    strip(1.12F, slab % 2 == 0 ? Colour::rgb(0xFF7FB5) : chalk);
    strip(1, slab % 2 == 0 ? Colour::rgb(0x9FE8C8) : Colour::rgb(0x86D9B8));
  }
  const auto ball = [&](float near, float across, Colour colour) {
    const float radius = 2 + 14 * near * near;
    const Vec2 foot = on_toy_track(near, across);
    const Vec2 middle = foot - Vec2{0, radius};
    easel.box(ui::Rect::around(foot, Vec2{1.7F, 0.45F} * radius), Colour::rgb(0x1E5C55).faded(0.35F),
              radius / 5);
    easel.disc(middle, radius, ui::Paint::down(colour, ui::mix(colour, Colour::rgb(0x201040), 0.35F)));
    easel.disc(middle - Vec2{0.35F, 0.42F} * radius, radius / 4, chalk.faded(0.75F));
  };
  ball(0.45F, 0.4F * sway(seconds, 0.2F), Colour::rgb(0xFFD04A));
  ball(0.66F, 0.5F + 0.15F * sway(seconds, 0.27F), Colour::rgb(0x3D7BFF));
  ball(0.86F, -0.3F + 0.15F * sway(seconds + 1, 0.22F), Colour::rgb(0xFF3D5A));
}

void draw_course_emblem(ui::Canvas& canvas, const ui::Rect& area, float seconds) {
  const Easel easel{canvas, area, ui::Paint::down(Colour::rgb(0x5FB2F2), Colour::rgb(0xDDF1FF))};
  constexpr Colour gate = Colour::rgb(0xFFC83A);
  paint_cloud(easel, {24 + 3 * sway(seconds, 0.05F), 22}, 7, Colour::rgb(0xEAF5FF));
  for (const ui::Rect& far : {ui::Rect{4, 52, 16, 48}, ui::Rect{34, 70, 22, 30}, ui::Rect{52, 58, 12, 42}})
    easel.box(far, Colour::rgb(0xA9CFEE));
  for (const ui::Rect& block : {ui::Rect{0, 74, 33, 26}, ui::Rect{66, 62, 34, 38}}) {
    easel.box(block, ui::Paint::down(Colour::rgb(0xFFFFFF), Colour::rgb(0xD3E2F0)));
    easel.box({block.x, block.y, block.width, 3.2F}, Colour::rgb(0xE8413C));
  }
  easel.glow({82, 43}, 24, gate.faded(0.4F + 0.15F * sway(seconds, 0.4F)));
  easel.ring({82, 43}, 14, gate, 3);
  for (int dot = 0; dot < 5; ++dot) {
    const float flown = (static_cast<float>(dot) + lap(seconds, 1)) / 5;
    easel.disc({24 + 18 * flown, 71 - 17 * sin_degrees(70 * flown)}, 1.1F, chalk.faded(flown));
  }
  paint_runner(easel, {49, 47 + 2 * sway(seconds, 0.4F)}, 0.8F + 0.2F * sway(seconds, 0.4F));
}

}  // namespace shackle::shell
