#pragma once

#include "shackle/core/math.hpp"

namespace shackle {

/// A stretch of the rim of a navigation mesh: walking ends here, at a wall or a drop.
struct BorderEdge {
  Vec3 a{0};
  Vec3 b{0};
  Vec2 outward{0, 1};  ///< A unit map vector, square to the edge, away from the mesh.
};

}  // namespace shackle
