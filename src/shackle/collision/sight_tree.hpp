#pragma once

#include <span>
#include <vector>

#include "shackle/collision/brush.hpp"

namespace shackle {

/// A broad phase for long lines of sight: a tree of boxes, eight to a node, over the brushes that block
/// sight. Any one brush in the way settles such a line, so it is searched for the largest first and not the
/// nearest. A large one is likely to hide the next line too.
class SightTree {
 public:
  SightTree() = default;
  explicit SightTree(std::span<const Brush> brushes);

  /// `brushes` are those that it was made from. Null if none hides `to`.
  const Brush* occluder(std::span<const Brush> brushes, Vec3 eye, Vec3 to) const;

  struct Node {
    PointLanes min;
    PointLanes max;
    std::array<std::uint32_t, lane_count> children{};  ///< Indices of brushes or of nodes.
    LaneSet used = 0;
    LaneSet leaves = 0;  ///< Which children are brushes.
  };

 private:
  std::vector<Node> nodes_;  ///< The root comes first.
};

}  // namespace shackle
