#pragma once

// Turns convex solids into columns of voxels, straight from their planes. Recast's own rasteriser sees only
// triangles, so to it a tall solid is a hollow shell with a walkable floor inside.

#include <cstdint>
#include <span>
#include <vector>

#include "shackle/level/level.hpp"
#include "shackle/movement/body.hpp"

namespace shackle {

/// A solid that blocks movement.
struct Obstacle {
  Box bounds;
  std::vector<Plane> planes;
  bool harmful = false;  ///< To stand on.
};

/// With the doors open.
std::vector<Obstacle> obstacles_of(const Level& level);
/// What no path may lead through, though a body can: harmful pools, and where feet would set a teleporter
/// off.
std::vector<Obstacle> traps_of(const Level& level, const Body& body);

struct ColumnGrid {
  static constexpr float cell_metres = 0.25F;
  static constexpr float layer_metres = 0.05F;
  static constexpr int top_layer = 8191;  ///< Recast keeps heights in 13 bits.

  Vec3 origin{0};
  int cells = 0;               ///< Along each side.
  float margin = 0;            ///< Solids grow sideways by this. Half a cell or more, or thin walls vanish.
  float least_floor_rise = 0;  ///< The least Y of a walkable face's normal.
};

/// The layers that one solid fills in one cell.
struct Column {
  std::uint16_t x = 0;
  std::uint16_t z = 0;
  std::uint16_t bottom = 0;
  std::uint16_t top = 0;
  bool walkable = false;
  bool harmful = false;
};

void add_columns(const Obstacle& obstacle, const ColumnGrid& grid, std::vector<Column>& columns);

}  // namespace shackle
