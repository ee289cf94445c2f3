#include "shackle/maps/map_brushes.hpp"

#include "shackle/collision/brush.hpp"

namespace shackle {
namespace {

constexpr double least_twice_area = 1e-9;
constexpr double farthest_plane_metres = 1e5;
/// Floors are seen more than walls are.
constexpr float top_weight = 3;
constexpr int most_halvings = 6;

/// None if its points are in one line.
std::optional<Plane> plane_of(const MapFace& face, double units_per_metre) {
  const auto point = [&](std::size_t index) { return from_quake_axes(face.points[index]) / units_per_metre; };
  const glm::dvec3 across = glm::cross(point(0) - point(1), point(2) - point(1));
  const double length = glm::length(across);
  const double offset = glm::dot(across, point(1)) / length;
  if (length < least_twice_area || !std::isfinite(offset) || !std::isfinite(length)) return std::nullopt;
  return Plane{Vec3{across / length},
               static_cast<float>(std::clamp(offset, -farthest_plane_metres, farthest_plane_metres))};
}

float weight_of(const Face& face) {
  Vec3 sum{0};
  for (std::size_t index = 2; index < face.corners.size(); ++index)
    sum += glm::cross(face.corners[index - 1] - face.corners[0], face.corners[index] - face.corners[0]);
  return glm::length(sum) * (face.plane.normal.y > 0.5F ? top_weight : 1);
}

Box bounds_of(std::span<const Face> faces) {
  Box bounds;
  for (const Face& face : faces) {
    for (const Vec3 corner : face.corners) bounds.include(corner);
  }
  return bounds;
}

/// Cuts a solid in halves until no piece has more faces than a level takes. Returns whether that worked.
bool add_pieces(std::span<const Face> faces, int halvings, std::vector<std::vector<Plane>>& pieces) {
  std::vector<Plane> planes;
  for (const Face& face : faces) planes.push_back(face.plane);
  if (planes.size() <= Solid::most_planes) {
    if (!planes.empty()) pieces.push_back(std::move(planes));
    return true;
  }
  if (halvings == most_halvings) return false;
  Vec3 normal{0};
  normal[halvings % 3] = 1;
  const float middle = glm::dot(normal, bounds_of(faces).centre());
  planes.push_back({normal, middle});
  if (!add_pieces(faces_of(planes), halvings + 1, pieces)) return false;
  planes.back() = {-normal, -middle};
  return add_pieces(faces_of(planes), halvings + 1, pieces);
}

Error too_far(const MapBrush& brush, float units_per_metre) {
  return {fmt::format(
      ":{}: a brush reaches more than {} m from the origin, at {} units a metre (map.units_per_metre)",
      brush.line, farthest_map_metres, units_per_metre)};
}

}  // namespace

Status check_reach(std::span<const MapEntity> entities, float units_per_metre) {
  const auto misses_the_world = [&](const MapFace& face) {
    const std::optional<Plane> plane = plane_of(face, units_per_metre);
    return plane && std::abs(plane->offset) > glm::dot(glm::abs(plane->normal), Vec3{farthest_map_metres});
  };
  for (const MapEntity& entity : entities) {
    for (const MapBrush& brush : entity.brushes) {
      if (std::ranges::any_of(brush.faces, misses_the_world)) return too_far(brush, units_per_metre);
    }
  }
  return Done{};
}

Result<EntityShape> shape_of(const MapEntity& entity, float units_per_metre, MapMaterials& materials,
                             MapWarnings& warnings) {
  for (const int line : entity.patch_lines) warnings.add(line, "a curved patch is left out");
  EntityShape shape;
  for (const MapBrush& brush : entity.brushes) {
    std::vector<Plane> planes;
    std::vector<Painted> paint;
    for (const MapFace& face : brush.faces) {
      const std::optional<Plane> plane = plane_of(face, units_per_metre);
      if (!plane) continue;
      planes.push_back(*plane);
      paint.push_back({face.texture, face.contents});
    }
    const std::vector<Face> faces = faces_of(planes);
    std::vector<std::vector<Plane>> pieces;
    if (faces.empty() || !add_pieces(faces, 0, pieces)) {
      warnings.add(brush.line, "a degenerate brush is left out");
      continue;
    }
    const Box bounds = bounds_of(faces);
    const Box world = Box::around(Vec3{0}, Vec3{farthest_map_metres});
    if (!world.contains(bounds.min) || !world.contains(bounds.max)) return too_far(brush, units_per_metre);
    for (const Face& face : faces)
      paint[static_cast<std::size_t>(std::ranges::find(planes, face.plane) - planes.begin())].weight =
          weight_of(face);
    const MaterialId material = materials.of(paint);
    shape.bounds.include(bounds);
    for (std::vector<Plane>& piece : pieces) {
      if (material) shape.solids.push_back({piece, material});
      shape.volumes.push_back({std::move(piece), bounds});
    }
  }
  return shape;
}

}  // namespace shackle
