#pragma once

#include <array>

#include "shackle/core/random.hpp"

namespace shackle::royale {

/// A value from 0 to 1 for every map point, which changes smoothly from one to the next.
class Noise {
 public:
  /// `feature_metres` is about how far it is from a high to a low.
  Noise(Random random, float feature_metres) : feature_metres_(feature_metres) {
    for (float& value : lattice_) value = random.unit();
  }

  float at(Vec2 point) const {
    const Vec2 scaled = point / feature_metres_;
    // Turning the finer layer hides the lattice's rows and columns.
    return glm::mix(layer_at(scaled), layer_at(Vec2{scaled.x + scaled.y, scaled.y - scaled.x} * 1.7F), 0.25F);
  }

 private:
  static constexpr std::size_t period = 32;

  float layer_at(Vec2 point) const {
    const glm::ivec2 cell{glm::floor(point)};
    const Vec2 blend = glm::smoothstep(0.0F, 1.0F, point - Vec2{cell});
    const auto row = [&](int z) { return glm::mix(value(cell.x, z), value(cell.x + 1, z), blend.x); };
    return glm::mix(row(cell.y), row(cell.y + 1), blend.y);
  }
  float value(int x, int z) const {
    return lattice_[static_cast<std::size_t>(z) % period * period + static_cast<std::size_t>(x) % period];
  }

  float feature_metres_;
  std::array<float, period * period> lattice_{};
};

}  // namespace shackle::royale
