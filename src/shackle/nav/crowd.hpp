#pragma once

#include <span>
#include <vector>

#include "shackle/core/math.hpp"

namespace shackle {

/// One body of a crowd, for one tick.
struct CrowdBody {
  Vec3 position{0};
  float radius = 0.5F;
  float height = 1;
  float mass = 1;
  Vec2 motion{0};  ///< What it means to move by. `Crowd::part` amends it.
};

/// Keeps upright cylinders out of each other. A body stops pressing into one that it touches, unless it is
/// much the heavier, so a crowd that closes on one point does not squeeze those in the middle.
class Crowd {
 public:
  void part(std::span<CrowdBody> bodies);

 private:
  // Kept only to reuse their memory.
  std::vector<std::pair<float, std::size_t>> order_;
  std::vector<Vec2> pushes_;
};

}  // namespace shackle
