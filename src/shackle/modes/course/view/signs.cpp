#include "shackle/modes/course/view/signs.hpp"

#include <fmt/format.h>

#include "shackle/hud/team.hpp"

namespace shackle::course {
namespace {

constexpr float portal_sign_height = 4.4F;
constexpr float pad_sign_height = 1.4F;
constexpr float pad_sign_metres = 26;
/// Pads stand close together, so from further off their words would overlap.
constexpr float pad_detail_metres = 7.5F;
/// Where a marker that is out of view waits, from the middle: clear of the readouts on any screen.
constexpr Vec2 marker_orbit{40 * grid, 30 * grid};

void draw_sign(Canvas& canvas, Vec2 foot, std::string_view title, std::string_view detail) {
  const ui::TextStyle title_style = theme::heading.sized(26);
  const ui::TextStyle detail_style = theme::body.sized(19).in(theme::gold);
  const float width = std::max(canvas.width_of(title, title_style), canvas.width_of(detail, detail_style));
  const Rect plate = Rect::around(foot - Vec2{0, grid},
                                  {width + 4 * grid, (detail.empty() ? 5.5F : 9) * grid}, anchor::bottom);
  canvas.box(plate, plate_colour, theme::corner);
  canvas.polygon(std::array{foot, foot + Vec2{-grid, -grid}, foot + Vec2{grid, -grid}}, plate_colour);
  canvas.text(title, plate.at(anchor::top) + Vec2{0, 2.75F * grid}, title_style, anchor::centre);
  if (!detail.empty())
    canvas.text(detail, plate.at(anchor::top) + Vec2{0, 6.4F * grid}, detail_style, anchor::centre);
}

}  // namespace

std::vector<Sign> signs_of(const Yard& yard) {
  std::vector<Sign> signs = yard.signs;
  if (yard.only_trial) return signs;
  for (const Venue& venue : yard.venues.values) {
    if (venue.portal) signs.push_back({*venue.portal + up * portal_sign_height, venue.title, venue.blurb});
  }
  for (std::size_t body = 0; body < count_of<Physique>; ++body) {
    const BodyPad& pad = yard.pads.values[body];
    signs.push_back({pad.at + up * pad_sign_height, std::string{names_of(Physique{})[body]}, pad.blurb,
                     pad_sign_metres, pad_detail_metres});
  }
  return signs;
}

void draw_signs(Canvas& canvas, const hud::Frame& frame, std::span<const Sign> signs) {
  const LevelSpace space = frame.view.space();
  const Activity activity = watched_runner(frame.view).activity;
  for (const Sign& sign : signs) {
    if (sign.during ? sign.during != activity : activity == Activity::trial) continue;
    const float metres = glm::distance(frame.camera.position, sign.at);
    const float share = metres / sign.seen_metres;
    const std::optional<Vec2> foot = frame.camera.to_screen(sign.at, canvas.bounds().size());
    if (share >= 1 || !foot || !space.sees(frame.camera.position, sign.at)) continue;
    const Canvas::Layer layer = canvas.faded(fraction_between(1, 0.88F, share));
    draw_sign(canvas, *foot, sign.title, metres < sign.detail_metres ? std::string_view{sign.detail} : "");
  }
}

void draw_marker(Canvas& canvas, const hud::Frame& frame, Vec3 point, std::string_view name) {
  const Rect room = canvas.bounds().inset(14 * grid, 24 * grid);
  const std::optional<Vec2> seen = frame.camera.to_screen(point, canvas.bounds().size());
  const bool in_view = seen && room.contains(*seen);
  Vec2 centre = seen.value_or(Vec2{0});
  if (in_view) {
    for (const auto& [radius, colour] : {std::pair{19.0F, plate_colour}, {13.0F, theme::gold}}) {
      canvas.polygon(std::array{centre - Vec2{0, radius}, centre + Vec2{radius, 0}, centre + Vec2{0, radius},
                                centre - Vec2{radius, 0}},
                     colour);
    }
  } else {
    const float bearing = wrap_degrees(frame.camera.yaw - yaw_of(point - frame.camera.position));
    centre = room.centre() + ui::clock_direction(bearing) * marker_orbit;
    canvas.disc(centre, 24, plate_colour);
    hud::draw_pointer(canvas, centre, 15, bearing, theme::gold);
  }
  const float metres = glm::distance(map_point(point), map_point(hud::watched_position(frame.view)));
  const std::string words = fmt::format("{} · {}", name, hud::metres_text(canvas, metres));
  const ui::TextStyle style = theme::strong.sized(18);
  const Rect tag =
      Rect::around(centre + Vec2{0, 5.5F * grid}, {canvas.width_of(words, style) + 3 * grid, 4 * grid});
  canvas.box(tag, plate_colour, 2 * grid);
  canvas.text(words, tag.centre(), style, anchor::centre);
}

}  // namespace shackle::course
