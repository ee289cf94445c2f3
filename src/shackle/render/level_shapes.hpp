#pragma once

#include <optional>
#include <vector>

#include "shackle/collision/brush.hpp"
#include "shackle/level/level.hpp"

namespace shackle::render {

/// A stretch of a line.
struct Stretch {
  float from = 0;
  float to = 0;
};

/// A drawn solid, with its faces worked out.
struct ShapedSolid {
  std::vector<Face> faces;
  Box bounds;
  Material material;
  bool trim = false;
  DoorId door;    ///< None if it never moves.
  Vec3 slide{0};  ///< Its door's.

  bool see_through() const;
  /// Whether it always hides what is inside it.
  bool hides() const { return !door && !see_through(); }
  bool contains(Vec3 point) const;
  /// The coordinates along `axis` between which the line through `point` is inside.
  std::optional<Stretch> crossing(Vec3 point, int axis) const;
};

/// What meshes, light and maps are all made from.
struct LevelShapes {
  std::vector<ShapedSolid> solids;  ///< Without those that are hidden or have no volume.
  Box bounds;                       ///< Never empty.
  std::optional<float> sea_level;

  explicit LevelShapes(const Level& level);
};

/// Square cells over part of the map, in rows from north to south.
struct MapGrid {
  Vec2 min{0};
  float cell_metres = 1;
  int across = 1;

  /// The smallest that covers a box and a margin around it.
  static MapGrid over(const Box& box, float margin, int across);

  float metres() const { return cell_metres * static_cast<float>(across); }
  std::size_t count() const { return index_of(0, across); }
  /// Of the nearest cell in its row, for one past the side.
  std::size_t index_of(int x, int y) const {
    const int index = y * across + glm::clamp(x, 0, across - 1);
    return static_cast<std::size_t>(index);
  }
  /// The nearest cell.
  glm::ivec2 cell_of(Vec2 point) const {
    return glm::clamp((point - min) / cell_metres, Vec2{0}, Vec2{static_cast<float>(across - 1)});
  }
  Vec2 centre_of(int x, int y) const { return min + (Vec2{x, y} + 0.5F) * cell_metres; }

  /// Calls `visit(index, centre)` for each cell that a box is over.
  void each_under(const Box& box, auto&& visit) const {
    const glm::ivec2 first = cell_of(map_point(box.min));
    const glm::ivec2 last = cell_of(map_point(box.max));
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(index_of(x, y), centre_of(x, y));
    }
  }
};

/// For each cell, about how many metres it is to where something stands in the sea. The level has a sea.
std::vector<float> shore_distances(const LevelShapes& shapes, const MapGrid& grid);

}  // namespace shackle::render
