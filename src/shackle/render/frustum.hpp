#pragma once

#include <algorithm>
#include <array>

#include "shackle/core/shapes.hpp"

namespace shackle::render {

/// The space that a projection shows. Its tests may keep a thing that is just outside, never the reverse.
class Frustum {
 public:
  explicit Frustum(const Mat4& world_to_clip) {
    const Mat4 rows = glm::transpose(world_to_clip);
    for (std::size_t side = 0; side < planes_.size(); ++side) {
      const Vec4 inward = rows[3] + rows[static_cast<int>(side / 2)] * (side % 2 == 0 ? 1.0F : -1.0F);
      const float length = glm::length(Vec3{inward});
      planes_[side] = {-Vec3{inward} / length, inward.w / length};
    }
  }

  bool touches(Vec3 centre, float radius) const {
    return std::ranges::all_of(planes_,
                               [&](const Plane& plane) { return plane.distance_to(centre) <= radius; });
  }

  bool touches(const Box& box) const {
    return std::ranges::all_of(planes_, [&](const Plane& plane) {
      return plane.distance_to(box.centre()) <= glm::dot(glm::abs(plane.normal), box.size()) / 2;
    });
  }

 private:
  std::array<Plane, 6> planes_;
};

/// One look at the world, by the camera or the sun.
struct Lens {
  Mat4 world_to_clip{1};
  Vec3 eye{0};
  float least_angle = 0;   ///< A thing whose size over its distance from the eye is less is left out.
  float detail_angle = 0;  ///< The same for detail, which could hide nobody.
};

}  // namespace shackle::render
