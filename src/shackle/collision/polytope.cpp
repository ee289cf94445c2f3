#include "shackle/collision/polytope.hpp"

namespace shackle {
namespace {

/// None if the point is straight over the face.
std::optional<Vec3> nearest_on_rim(const Face& face, Vec3 point) {
  std::optional<Vec3> nearest;
  Vec3 from = face.corners.back();
  for (const Vec3 to : face.corners) {
    const Vec3 edge = to - from;
    if (glm::dot(glm::cross(edge, point - from), face.plane.normal) < 0) {
      const Vec3 on_edge =
          from + edge * fraction_between(0, length_squared(edge), glm::dot(point - from, edge));
      if (!nearest || length_squared(point - on_edge) < length_squared(point - *nearest)) nearest = on_edge;
    }
    from = to;
  }
  return nearest;
}

}  // namespace

std::optional<Polytope> Polytope::make(std::span<const Plane> planes) {
  Polytope solid;
  solid.faces_ = faces_of(planes);
  for (const Face& face : solid.faces_) {
    for (const Vec3 corner : face.corners) solid.bounds_.include(corner);
  }
  return solid.faces_.empty() ? std::nullopt : std::optional{std::move(solid)};
}

std::optional<Overlap> Polytope::overlap(Vec3 centre, float radius) const {
  if (!bounds_.overlaps(Box::around(centre, Vec3{radius}))) return std::nullopt;
  const auto height_over = [&](const Face& face) { return face.plane.distance_to(centre); };
  const Face& highest = *std::ranges::max_element(faces_, {}, height_over);
  const float height = height_over(highest);
  if (height >= radius) return std::nullopt;
  if (height <= 0 || !nearest_on_rim(highest, centre)) return Overlap{highest.plane.normal, radius - height};

  std::optional<Overlap> deepest;
  for (const Face& face : faces_) {
    const std::optional<Vec3> rim = height_over(face) > 0 ? nearest_on_rim(face, centre) : std::nullopt;
    const float depth = rim ? radius - glm::distance(centre, *rim) : 0;
    if (depth > (deepest ? deepest->depth : 0))
      deepest = Overlap{normalized_or(centre - *rim, face.plane.normal), depth};
  }
  return deepest;
}

}  // namespace shackle
