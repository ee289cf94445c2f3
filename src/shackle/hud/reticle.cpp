#include "shackle/hud/reticle.hpp"

#include <array>
#include <cmath>

namespace shackle::hud {
namespace {

constexpr Colour reticle_edge = theme::ink.faded(0.55F);
constexpr float marker_seconds = 0.35F;
constexpr float combo_seconds = 1.1F;
constexpr float wound_seconds = 1.8F;
constexpr float pain_half_life_seconds = 0.2F;
constexpr float damage_of_full_pain = 30;

float tan_degrees(float angle) { return sin_degrees(angle) / cos_degrees(angle); }

/// A dark edge keeps a light stroke readable against the sky.
void draw_spoke(Canvas& canvas, Vec2 centre, float degrees, float from, float to, Colour colour,
                float thickness) {
  const Vec2 direction = ui::clock_direction(degrees);
  canvas.line(centre + direction * (from - 1), centre + direction * (to + 1), reticle_edge, thickness + 2);
  canvas.line(centre + direction * from, centre + direction * to, colour, thickness);
}

}  // namespace

float spread_radius(const Canvas& canvas, float spread_degrees, float vertical_fov) {
  constexpr float widest_degrees = 30;
  return canvas.bounds().height / 2 * tan_degrees(std::min(spread_degrees, widest_degrees)) /
         tan_degrees(vertical_fov / 2);
}

void draw_crosshair(Canvas& canvas, float radius, bool pellets) {
  radius = std::max(radius, 6.0F);
  for (const float angle : {0.0F, 90.0F, 180.0F, 270.0F}) {
    if (pellets) {
      canvas.arc(canvas.bounds().centre(), radius, angle + 18, angle + 72, reticle_edge, 4.5F);
      canvas.arc(canvas.bounds().centre(), radius, angle + 19, angle + 71, theme::text, 2.5F);
    } else {
      // Boxes snap to pixels, where a line this thin would smear over two.
      const Vec2 direction = ui::clock_direction(angle);
      const Rect arm = Rect::around(canvas.bounds().centre() + direction * (radius + 6),
                                    glm::abs(direction) * 9.0F + 3.0F);
      canvas.box(arm.inset(-1.5F), reticle_edge);
      canvas.box(arm, theme::text);
    }
  }
  draw_dot(canvas, canvas.bounds().centre());
}

void draw_dot(Canvas& canvas, Vec2 centre) {
  canvas.disc(centre, 4.2F, reticle_edge);
  canvas.disc(centre, 2.7F, theme::text);
}

void draw_scope(Canvas& canvas, float opacity) {
  const Canvas::Layer layer = canvas.faded(opacity);
  const Vec2 centre = canvas.bounds().centre();
  const float lens = std::min(Canvas::least_size.y, canvas.bounds().height) * 0.45F;
  const Colour black = Colour::rgb(0x040507);
  canvas.halo(centre, lens * 0.8F, lens, black.faded(0), black.faded(0.6F));
  canvas.halo(centre, lens, glm::length(canvas.bounds().size()), black, black);
  canvas.ring(centre, lens, black, 8);
  canvas.ring(centre, lens + 10, theme::raised, 2);
  for (const float angle : {0.0F, 90.0F, 180.0F, 270.0F}) {
    const Vec2 along = ui::clock_direction(angle);
    const Vec2 across = ui::clock_direction(angle + 90) * 7.0F;
    canvas.line(centre + along * 8.0F, centre + along * lens, black, 1.6F);
    canvas.line(centre + along * lens * 0.55F, centre + along * lens, black, 7);
    for (const float reach : {0.11F, 0.22F, 0.33F, 0.44F}) {
      canvas.line(centre + along * lens * reach - across, centre + along * lens * reach + across, black,
                  1.6F);
    }
  }
  canvas.disc(centre, 2.5F, theme::danger);
}

void draw_progress(Canvas& canvas, Vec2 centre, std::string_view caption, float fraction, Colour colour) {
  constexpr float radius = 5 * grid;
  canvas.ring(centre, radius, theme::ink.faded(0.45F), 9);
  canvas.arc(centre, radius, 0, 360 * std::clamp(fraction, 0.0F, 1.0F), colour, 5);
  const TextStyle style = theme::overline.in(theme::text);
  const Rect plate = Rect::around(centre + Vec2{0, radius + 4 * grid},
                                  {canvas.width_of(caption, style) + 4 * grid, 4 * grid});
  canvas.slanted(plate, theme::glass);
  canvas.text(caption, plate.centre(), style, anchor::centre);
}

void HitFeedback::dealt(Strike strike, float damage) {
  // The pellets of one shot, and the death that they cause, show as the best among them.
  strike_ = strike_age_ == 0.0F ? std::max(strike_, strike) : strike;
  combo_damage_ = (strike_age_ ? combo_damage_ : 0) + damage;
  strike_age_ = 0.0F;
}

void HitFeedback::hurt(float damage) { pain_ = std::min(1.0F, pain_ + damage / damage_of_full_pain); }

void HitFeedback::taken(Vec2 from) {
  std::erase_if(wounds_, [&](const Wound& wound) { return glm::distance(wound.from, from) < 2; });
  if (wounds_.size() == most_wounds) wounds_.erase(wounds_.begin());
  wounds_.push_back({from});
}

void HitFeedback::advance(float seconds) {
  touch_seconds_left_ = std::max(touch_seconds_left_ - seconds, 0.0F);
  if (strike_age_) *strike_age_ += seconds;
  if (strike_age_ > combo_seconds) strike_age_.reset();
  for (Wound& wound : wounds_) wound.age += seconds;
  std::erase_if(wounds_, [](const Wound& wound) { return wound.age > wound_seconds; });
  pain_ = ui::smoothed(pain_, 0, pain_half_life_seconds, seconds);
}

void HitFeedback::draw_marker(Canvas& canvas, Vec2 centre) const {
  if (touch_seconds_left_ > 0) {
    for (const float angle : {45.0F, 135.0F, 225.0F, 315.0F})
      draw_spoke(canvas, centre, angle, 10, 16, theme::text, 2);
  }
  if (!strike_age_) return;
  const float age = *strike_age_;
  const Colour colour =
      std::array{theme::text, theme::gold, theme::danger}[static_cast<std::size_t>(strike_)];
  const float weight = strike_ == Strike::finish ? 1.7F : 1;
  if (const float left = 1 - age / (marker_seconds * weight); left > 0) {
    const Canvas::Layer layer = canvas.faded(2 * left);
    const float from = 10 + 7 * canvas.arrived(ui::ease_out(age / 0.1F));
    for (const float angle : {45.0F, 135.0F, 225.0F, 315.0F}) {
      draw_spoke(canvas, centre, angle, from, from + 12 * weight, colour, 3 * weight);
    }
  }
  if (combo_damage_ < 1) return;
  const Canvas::Layer layer = canvas.faded(fraction_between(combo_seconds, combo_seconds - 0.3F, age));
  canvas.text(std::to_string(std::lround(combo_damage_)),
              centre + Vec2{7 * grid, -5 * grid - 14 * canvas.arrived(ui::ease_out(age / 0.4F))},
              theme::figure.in(colour).shadowed());
}

void HitFeedback::draw_wounds(Canvas& canvas, Vec2 position, float yaw, Vec2 centre, float radius) const {
  for (const Wound& wound : wounds_) {
    const Canvas::Layer layer = canvas.faded(fraction_between(wound_seconds, wound_seconds / 2, wound.age));
    const float angle = bearing_between(position, wound.from) - bearing_of(yaw);
    const auto at = [&](float degrees, float beyond) {
      return centre + ui::clock_direction(angle + degrees) * (radius + beyond);
    };
    canvas.polygon(std::array{at(-22, 0), at(-13, 6), at(-4, 10), at(0, 30), at(4, 10), at(13, 6), at(22, 0),
                              at(15, -2), at(8, -3), at(0, -3), at(-8, -3), at(-15, -2)},
                   theme::danger.faded(0.9F));
  }
}

}  // namespace shackle::hud
