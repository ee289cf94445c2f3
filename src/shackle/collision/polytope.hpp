#pragma once

#include "shackle/collision/brush.hpp"

namespace shackle {

/// How a sphere lies in a solid.
struct Overlap {
  Vec3 normal = up;  ///< The shortest way out.
  float depth = 0;
};

/// A convex solid that meets spheres with its true edges and corners, where a `Brush` would only bevel them.
class Polytope {
 public:
  /// None if the planes enclose no volume.
  static std::optional<Polytope> make(std::span<const Plane> planes);

  const Box& bounds() const { return bounds_; }
  std::optional<Overlap> overlap(Vec3 centre, float radius) const;

 private:
  Polytope() = default;

  std::vector<Face> faces_;
  Box bounds_;
};

}  // namespace shackle
