#pragma once

#include <functional>
#include <memory>

#include "shackle/hud/style.hpp"
#include "shackle/render/map_image.hpp"

namespace shackle::hud {

/// A window on the map, north up.
struct MapWindow {
  Rect area{};
  Vec2 centre{0};  ///< The map point in the middle of the area.
  float units_per_metre = 1;

  Vec2 to_canvas(Vec2 map_point) const { return area.centre() + (map_point - centre) * units_per_metre; }
  Vec2 to_map(Vec2 point) const { return centre + (point - area.centre()) / units_per_metre; }
  /// Like `to_canvas`, but a point out of view waits at the edge that it lies beyond.
  Vec2 to_canvas_within(Vec2 map_point, float margin) const;
};

/// Draws on a map, over the ground and clipped to its window.
using MapOverlay = std::function<void(const MapWindow&)>;

/// The picture of a level, and the two ways of showing it.
class Map {
 public:
  explicit Map(const Level& level, int pixels_across = 1024);

  void draw_minimap(Canvas& canvas, const Rect& area, Vec2 centre, float metres_across,
                    const MapOverlay& overlay) const;
  /// The whole level in a square area, with a lettered grid, a scale and the places' names. `markers` go over
  /// the names, and `overlay` under them.
  void draw_whole(Canvas& canvas, const Rect& area, const MapOverlay& overlay,
                  const MapOverlay& markers) const;

 private:
  Map(render::MapImage picture, const Level& level);
  void draw_ground(Canvas& canvas, const MapWindow& window) const;
  void draw_names(Canvas& canvas, const MapWindow& window) const;

  std::shared_ptr<const ui::Image> image_;
  Vec2 min_;
  Vec2 max_;
  Vec2 middle_;          ///< Of the whole map,
  float metres_across_;  ///< and its side.
  Colour surround_;
  std::vector<Place> places_;
};

/// The smallest place that holds a point, if any.
const Place* place_at(const Level& level, Vec2 point);

/// Dashes are laid from `from`, and only those in view are drawn.
void draw_dashes(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness);

}  // namespace shackle::hud
