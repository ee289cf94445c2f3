#pragma once

#include "shackle/core/math.hpp"

namespace shackle {

/// Where a seat's player is looking.
struct Attention {
  Vec3 position{0};
  Vec3 direction{0};

  /// The most of the snapshots that an enemy there is worth. One who is near or could be shot at is never
  /// held back, so that rewind finds what the screen showed. In the corner of the eye a longer gap costs a
  /// pixel or two.
  float most_rate_for(Vec3 target) const {
    constexpr float unlimited = 1e3F;
    constexpr float close_metres = 30;
    constexpr float middle_metres = 60;
    constexpr float far_metres = 150;
    constexpr float cosine_of_aim = 0.94F;  // 20 degrees
    const Vec3 way = target - position;
    const float metres = glm::length(way);
    const float ahead = glm::dot(way, direction);
    if (metres <= close_metres || ahead >= cosine_of_aim * metres) return unlimited;
    if (ahead < 0) return metres <= middle_metres ? 0.25F : 0.125F;
    return metres <= middle_metres ? 0.5F : metres <= far_metres ? 0.34F : 0.25F;
  }
};

}  // namespace shackle
