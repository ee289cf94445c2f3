#include "shackle/hud/map.hpp"

#include <cmath>

namespace shackle::hud {
namespace {

constexpr int map_cells = 8;
constexpr float plan_margin_metres = 9;
constexpr int most_dashes = 512;

void draw_map_grid(Canvas& canvas, const MapWindow& window) {
  const Rect& area = window.area;
  const TextStyle style = theme::overline.in(theme::text.faded(0.7F));
  for (int cell = 0; cell < map_cells; ++cell) {
    const float start = static_cast<float>(cell) / map_cells;
    const float middle = start + 0.5F / map_cells;
    canvas.line(area.at({start, 0}), area.at({start, 1}), theme::text.faded(0.13F), 1);
    canvas.line(area.at({0, start}), area.at({1, start}), theme::text.faded(0.13F), 1);
    canvas.text(std::string(1, static_cast<char>('A' + cell)), area.at({middle, 0}) + Vec2{0, 2 * grid},
                style, anchor::centre);
    canvas.text(std::to_string(cell + 1), area.at({0, middle}) + Vec2{2 * grid, 0}, style, anchor::centre);
  }
}

void draw_map_scale(Canvas& canvas, const MapWindow& window) {
  const float metres = 100 * window.units_per_metre < window.area.width / 3 ? 100 : 25;
  const Vec2 right = window.area.inset(3 * grid).at(anchor::bottom_right);
  const Vec2 left = right - Vec2{metres * window.units_per_metre, 0};
  canvas.polyline(std::array{left - Vec2{0, grid}, left, right, right - Vec2{0, grid}}, theme::text, 2);
  canvas.text(metres_text(canvas, metres), (left + right) / 2.0F - Vec2{0, grid},
              theme::small.in(theme::text).shadowed(), anchor::bottom);
}

}  // namespace

Vec2 MapWindow::to_canvas_within(Vec2 map_point, float margin) const {
  const Vec2 offset = to_canvas(map_point) - area.centre();
  const Vec2 excess = glm::abs(offset) / (area.size() / 2.0F - margin);
  return area.centre() + offset / std::max({excess.x, excess.y, 1.0F});
}

Map::Map(const Level& level, int pixels_across) : Map(render::MapImage::of(level, pixels_across), level) {}

Map::Map(render::MapImage picture, const Level& level)
    : image_(std::make_shared<const ui::Image>(std::move(picture.image))),
      min_(picture.min),
      max_(picture.max),
      middle_((min_ + max_) / 2.0F),
      metres_across_(max_.x - min_.x),
      surround_(picture.surround),
      places_(level.places) {
  // A floor plan has no shore to show round it, and its many names need the room.
  if (!level.starts.empty()) {
    float reach = 1;
    for (const Vec2 corner : level.boundary)
      reach = std::max({reach, std::abs(corner.x - middle_.x), std::abs(corner.y - middle_.y)});
    metres_across_ = std::min(metres_across_, 2 * (reach + plan_margin_metres));
  }
  // Where two names would collide, the larger place keeps its own.
  std::ranges::stable_sort(places_, std::greater{}, [](const Place& place) { return place.area.radius; });
}

void Map::draw_minimap(Canvas& canvas, const Rect& area, Vec2 centre, float metres_across,
                       const MapOverlay& overlay) const {
  // A small level would be a speck.
  const MapWindow window{area, centre, area.width / std::min(metres_across, 0.7F * metres_across_)};
  {
    const Canvas::Layer clip = canvas.clipped(area);
    draw_ground(canvas, window);
    overlay(window);
  }
  canvas.outline(area.inset(-4), theme::ink.faded(0.75F), 4, 4);
}

void Map::draw_whole(Canvas& canvas, const Rect& area, const MapOverlay& overlay,
                     const MapOverlay& markers) const {
  const MapWindow window{area, middle_, area.width / metres_across_};
  {
    const Canvas::Layer clip = canvas.clipped(area);
    draw_ground(canvas, window);
    overlay(window);
    draw_map_grid(canvas, window);
    draw_names(canvas, window);
    markers(window);
    draw_map_scale(canvas, window);
  }
  canvas.outline(area.inset(-2), theme::text.faded(0.4F), 2, 2);
}

void Map::draw_ground(Canvas& canvas, const MapWindow& window) const {
  canvas.box(window.area, surround_);
  canvas.image(
      image_, Rect::around(window.to_canvas(min_), (max_ - min_) * window.units_per_metre, anchor::top_left));
}

void Map::draw_names(Canvas& canvas, const MapWindow& window) const {
  const TextStyle style{
      .size = 15, .weight = ui::Weight::bold, .colour = theme::text, .tracking = 0.04F, .capitals = true};
  std::vector<Rect> taken;
  for (const Place& place : places_) {
    const Vec2 size{canvas.width_of(place.name, style) + 1.5F * grid, 3 * grid};
    // A name whose own spot is taken tries just below it, then just above.
    for (const float rows : {0.0F, 1.1F, -1.1F}) {
      const Rect plate = Rect::around(window.to_canvas(place.area.centre) + Vec2{0, rows * size.y}, size);
      if (std::ranges::any_of(taken, [&](const Rect& other) { return !other.overlap(plate).empty(); }))
        continue;
      canvas.box(plate, theme::glass, 3);
      canvas.text(place.name, plate.centre(), style, anchor::centre);
      taken.push_back(plate);
      break;
    }
  }
}

const Place* place_at(const Level& level, Vec2 point) {
  const Place* smallest = nullptr;
  for (const Place& place : level.places) {
    if (place.area.contains(point) && (!smallest || place.area.radius < smallest->area.radius))
      smallest = &place;
  }
  return smallest;
}

void draw_dashes(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness) {
  const float length = glm::distance(from, to);
  const float period = std::max(6 * thickness, length / most_dashes);
  const Vec2 direction = normalized_or(to - from);
  const Rect visible = canvas.clip().inset(-period);
  for (int dash = 0; static_cast<float>(dash) * period < length; ++dash) {
    const float start = static_cast<float>(dash) * period;
    if (!visible.contains(from + direction * start)) continue;
    canvas.line(from + direction * start, from + direction * std::min(start + period * 0.6F, length), colour,
                thickness);
  }
}

}  // namespace shackle::hud
