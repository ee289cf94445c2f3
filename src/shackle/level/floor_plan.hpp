#pragma once

#include "shackle/collision/cell_grid.hpp"
#include "shackle/level/level.hpp"

namespace shackle {

/// How high a level is cut off, for a map of it to show where people walk.
class FloorPlan {
 public:
  /// Borrows the level.
  explicit FloorPlan(const Level& level);

  /// None for a part of a storeyed level that is far from any floor.
  std::optional<float> ceiling_over(Vec2 point) const;
  /// Whether a surface with these bounds is a floor, or something that stands on one.
  bool is_near_a_floor(const Box& surface) const;

 private:
  const Level* level_;
  CellGrid footholds_;
};

}  // namespace shackle
