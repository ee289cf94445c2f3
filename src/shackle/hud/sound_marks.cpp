#include "shackle/hud/sound_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "shackle/hud/team.hpp"

namespace shackle::hud {
namespace {

using Kind = audio::Mark;

/// A step or shot this near to a teammate is theirs.
constexpr float own_sound_metres = 1;
/// Sounds of a kind that come from within this angle are one mark. No two signs are drawn closer, either.
constexpr float merging_degrees = 13;
/// Steps are placed only roughly, and one walker would leave a trail of marks.
constexpr float step_merging_degrees = 35;
/// A sound this far up or down is on another floor, if it is near enough for that to matter.
constexpr float other_floor_metres = 2.5F;
constexpr float other_floor_within_metres = 25;
constexpr float sign_radius = 19;

bool is_teams_own(const WorldView& view, const audio::Heard& heard) {
  if (heard.mark != Kind::step && heard.mark != Kind::shot) return false;
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const Figure* figure = view.figure(ActorId{seat});
    if (figure == nullptr || !view.is_teammate(ActorId{seat})) continue;
    const Vec3 offset = heard.position - figure->pose.position;
    if (glm::length(map_point(offset)) < own_sound_metres && std::abs(offset.y - 1) < 1.5F) return true;
  }
  return false;
}

bool lie_together(float bearing, float other, float degrees = merging_degrees) {
  return std::abs(wrap_degrees(bearing - other)) < degrees;
}

Colour colour_of_kind(Kind kind) {
  constexpr std::array colours{theme::text,   theme::info, theme::text,
                               theme::danger, theme::gold, theme::accent};
  return colours[static_cast<std::size_t>(kind)];
}

void draw_burst(Canvas& canvas, Vec2 centre, Colour colour) {
  std::array<Vec2, 16> points{};
  for (std::size_t index = 0; index < points.size(); ++index) {
    const float angle = 360 * static_cast<float>(index) / points.size();
    points[index] = centre + ui::clock_direction(angle) * (index % 2 == 0 ? 14.0F : 6.5F);
  }
  canvas.polygon(points, colour);
}

/// Each kind has a shape of its own, so colour is never all that tells them apart.
void draw_kind(Canvas& canvas, Kind kind, Vec2 centre, Colour colour) {
  const auto at = [&](float x, float y) { return centre + Vec2{x, y}; };
  switch (kind) {
    case Kind::step:
      for (const Vec2 foot : {at(-5, 2), at(5, -3)}) {
        canvas.box(Rect::around(foot - Vec2{0, 3}, {8, 12}), colour, 4);
        canvas.disc(foot + Vec2{0, 7}, 3, colour);
      }
      break;
    case Kind::door:
      canvas.box(Rect::around(centre, {15, 23}), colour, 2);
      canvas.disc(at(3.5F, 1), 2, theme::ink);
      break;
    case Kind::threat:
      canvas.polygon(std::array{at(0, -13), at(12, 9), at(-12, 9)}, colour);
      canvas.line(at(0, -5), at(0, 2), theme::ink, 3);
      canvas.disc(at(0, 5.5F), 1.8F, theme::ink);
      break;
    case Kind::shot:
      canvas.polygon(std::array{at(0, -14), at(3.5F, -10), at(5, -4), at(-5, -4), at(-3.5F, -10)}, colour);
      canvas.box(Rect::around(at(0, 5), {10, 14}), colour, 1);
      break;
    case Kind::blast:
      draw_burst(canvas, centre, colour);
      break;
    case Kind::none:
      break;
  }
}

}  // namespace

void SoundMarks::observe(const WorldView& view, std::span<const audio::Heard> heard, float seconds) {
  if (std::exchange(watched_, view.watched) != view.watched) marks_.clear();
  age(seconds);
  for (const audio::Heard& sound : heard) {
    if (!is_teams_own(view, sound)) add(sound, map_point(watched_position(view)));
  }
}

void SoundMarks::observe_around(std::span<const audio::Heard> heard, float seconds) {
  age(seconds);
  for (const audio::Heard& sound : heard) add(sound, Vec2{0});
}

void SoundMarks::age(float seconds) {
  for (Mark& mark : marks_) mark.age += seconds;
  std::erase_if(marks_, [](const Mark& mark) { return mark.age > mark_seconds; });
}

void SoundMarks::add(const audio::Heard& sound, Vec2 here) {
  const auto bearing = [&](const audio::Heard& one) {
    return bearing_between(here, map_point(one.position));
  };
  std::erase_if(marks_, [&](const Mark& mark) {
    return mark.heard.mark == sound.mark &&
           lie_together(bearing(mark.heard), bearing(sound),
                        sound.mark == Kind::step ? step_merging_degrees : merging_degrees);
  });
  const auto place =
      std::ranges::find_if(marks_, [&](const Mark& mark) { return mark.heard.mark <= sound.mark; });
  marks_.insert(place, {sound});
  if (marks_.size() > most_marks) marks_.pop_back();
}

void SoundMarks::draw(Canvas& canvas, const Frame& frame) const {
  const Vec3 ears = watched_muzzle(frame.view);
  const Rect screen = canvas.bounds();
  const Vec2 centre = frame.from_above ? frame.camera.to_screen(ears, screen.size()).value_or(screen.centre())
                                       : screen.centre();
  // Outside the arcs of wounds and a fight at close quarters, and inside the readouts.
  const float radius = frame.from_above ? 27 * grid : 0.29F * std::min(screen.height, Canvas::least_size.y);
  draw_ring(canvas, {centre, radius, ears, frame.camera.yaw, watched_position(frame.view).y});
}

void SoundMarks::draw_around(Canvas& canvas, const Rect& pane) const {
  const Canvas::Layer inside = canvas.clipped(pane);
  draw_ring(canvas, {pane.centre(), 0.24F * std::min(pane.height, Canvas::least_size.y)});
}

void SoundMarks::draw_ring(Canvas& canvas, const Ring& ring) const {
  const auto& [centre, radius, ears, yaw, feet] = ring;
  std::vector<float> taken;
  for (const Mark& mark : marks_) {
    const Vec3 offset = mark.heard.position - ears;
    const float angle = bearing_between(Vec2{0}, map_point(offset)) - bearing_of(yaw);
    // Most of a range is far off, where the differences matter least.
    const float nearness = square(std::clamp(mark.heard.nearness, 0.0F, 1.0F));
    const Canvas::Layer layer =
        canvas.faded(fraction_between(mark_seconds, mark_seconds / 2, mark.age) * (0.7F + 0.3F * nearness));
    const Colour colour = colour_of_kind(mark.heard.mark);
    // A second sign in one direction goes further out, and a nearer sound has a wider, heavier arc.
    const auto behind = std::ranges::count_if(taken, [&](float other) { return lie_together(angle, other); });
    taken.push_back(angle);
    if (behind == 0) {
      const float reach = glm::degrees((14 + 28 * nearness) / radius);
      canvas.arc(centre, radius, angle - reach, angle + reach, theme::ink.faded(0.6F), 7 + 4 * nearness);
      canvas.arc(centre, radius, angle - reach, angle + reach, colour, 3 + 4 * nearness);
    }
    const float out = radius + (1.5F + 2.1F * static_cast<float>(behind)) * sign_radius;
    const Vec2 sign = centre + ui::clock_direction(angle) * out;
    canvas.disc(sign, sign_radius, theme::ink.faded(0.8F));
    draw_kind(canvas, mark.heard.mark, sign, colour);
    if (!feet) continue;
    // A step is at the feet, and so is measured from there.
    const float rise = mark.heard.mark == Kind::step ? mark.heard.position.y - *feet : offset.y;
    if (std::abs(rise) > other_floor_metres && glm::length(offset) < other_floor_within_metres)
      draw_pointer(canvas, sign + Vec2{sign_radius, rise > 0 ? -10 : 10}, 8, rise > 0 ? 0 : 180, colour);
  }
}

}  // namespace shackle::hud
