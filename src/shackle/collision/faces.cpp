#include <algorithm>
#include <cmath>

#include "shackle/collision/brush.hpp"

namespace shackle {
namespace {

using Exact = glm::dvec3;

constexpr double farthest_metres = 65536;
constexpr double on_plane_metres = 1e-4;

bool same_plane(const Plane& a, const Plane& b) {
  return length_squared(a.normal - b.normal) < 1e-10F && std::abs(a.offset - b.offset) < 1e-3F;
}

std::vector<Exact> huge_square_on(const Plane& plane) {
  const Exact normal{plane.normal};
  const Exact across =
      glm::normalize(glm::cross(std::abs(normal.y) < 0.9 ? Exact{0, 1, 0} : Exact{1, 0, 0}, normal));
  const Exact u = across * (farthest_metres * 4);
  const Exact v = glm::cross(normal, u);
  const Exact centre = normal * (plane.offset / glm::dot(normal, normal));
  return {centre - u - v, centre + u - v, centre + u + v, centre - u + v};
}

std::vector<Exact> behind(const std::vector<Exact>& polygon, const Plane& plane) {
  const auto distance = [&](const Exact& point) {
    return glm::dot(Exact{plane.normal}, point) - plane.offset;
  };
  std::vector<Exact> kept;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Exact& a = polygon[index];
    const Exact& b = polygon[(index + 1) % polygon.size()];
    const double from = distance(a);
    const double to = distance(b);
    if (from <= on_plane_metres) kept.push_back(a);
    if (std::min(from, to) < -on_plane_metres && std::max(from, to) > on_plane_metres) {
      kept.push_back(a + (b - a) * (from / (from - to)));
    }
  }
  return kept;
}

double area_of(const std::vector<Exact>& polygon) {
  Exact sum{0};
  for (std::size_t index = 2; index < polygon.size(); ++index) {
    sum += glm::cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
  }
  return glm::length(sum) / 2;
}

}  // namespace

std::vector<Face> faces_of(std::span<const Plane> planes) {
  std::vector<Face> faces;
  for (const Plane& plane : planes) {
    if (std::abs(length_squared(plane.normal) - 1) > 0.01F) return {};
    if (std::ranges::any_of(faces, [&](const Face& face) { return same_plane(face.plane, plane); })) continue;
    std::vector<Exact> polygon = huge_square_on(plane);
    for (const Plane& other : planes) {
      if (!same_plane(other, plane)) polygon = behind(polygon, other);
    }
    if (area_of(polygon) < 1e-6) continue;
    Face face{plane, {}};
    for (const Exact& corner : polygon) {
      if (glm::length(corner) > farthest_metres) return {};
      face.corners.emplace_back(corner);
    }
    faces.push_back(std::move(face));
  }
  if (faces.size() < 4) faces.clear();
  return faces;
}

std::vector<Plane> planes_of(const Box& box) {
  return {{{1, 0, 0}, box.max.x},   {{-1, 0, 0}, -box.min.x}, {{0, 1, 0}, box.max.y},
          {{0, -1, 0}, -box.min.y}, {{0, 0, 1}, box.max.z},   {{0, 0, -1}, -box.min.z}};
}

std::vector<Plane> hull_of(std::span<const Vec3> points) {
  constexpr float flat_metres = 1e-3F;
  std::vector<Plane> planes;
  const auto consider = [&](Vec3 normal, Vec3 on_plane) {
    const auto height = [&](Vec3 point) { return glm::dot(normal, point - on_plane); };
    if (std::ranges::any_of(points, [&](Vec3 point) { return height(point) > flat_metres; })) return;
    if (std::ranges::none_of(points, [&](Vec3 point) { return height(point) < -flat_metres; })) return;
    if (std::ranges::any_of(
            planes, [&](const Plane& known) { return length_squared(known.normal - normal) < 1e-6F; }))
      return;
    planes.push_back({normal, glm::dot(normal, on_plane)});
  };
  for (std::size_t a = 0; a < points.size(); ++a) {
    for (std::size_t b = a + 1; b < points.size(); ++b) {
      for (std::size_t c = b + 1; c < points.size(); ++c) {
        const Vec3 normal = normalized_or(glm::cross(points[b] - points[a], points[c] - points[a]));
        consider(normal, points[a]);
        consider(-normal, points[a]);
      }
    }
  }
  return planes;
}

}  // namespace shackle
