#include "shackle/render/debug_lines.hpp"

namespace shackle::render {
namespace {

constexpr float arrow_head_metres = 0.22F;

}  // namespace

void DebugLines::add(Vec3 from, Vec3 to, LineStyle style) {
  if (lines_.size() < most_lines && from != to) lines_.push_back({from, to, style});
}

void DebugLines::add_path(std::span<const Vec3> points, LineStyle style) {
  for (std::size_t index = 1; index < points.size(); ++index) add(points[index - 1], points[index], style);
}

void DebugLines::add_loop(std::span<const Vec3> points, LineStyle style) {
  add_path(points, style);
  if (points.size() > 2) add(points.back(), points.front(), style);
}

void DebugLines::add_arrow(std::span<const Vec3> points, LineStyle style) {
  if (points.size() < 2) return;
  add_path(points, style);
  const Vec3 tip = points.back();
  const Vec3 back = normalized_or(points[points.size() - 2] - tip);
  const Vec3 across = normalized_or(glm::cross(back, up), Vec3{1, 0, 0});
  // Four barbs, so that it reads as an arrow from any side.
  for (const Vec3 side : {across, -across, glm::cross(across, back), glm::cross(back, across)})
    add(tip, tip + (back + side * 0.4F) * arrow_head_metres, style);
}

void DebugLines::add_box(const Box& box, LineStyle style, const Transform& placed) {
  // Each bit of a corner's number picks an end of one axis, so an edge joins numbers that differ by one bit.
  const auto corner = [&](unsigned bits) {
    const glm::bvec3 high{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
    return placed.to_world(glm::mix(box.min, box.max, high));
  };
  for (unsigned bits = 0; bits < 8; ++bits) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((bits & axis) == 0) add(corner(bits), corner(bits | axis), style);
    }
  }
}

void DebugLines::add_capsule(const Box& axis, float radius, LineStyle style, const Transform& placed) {
  constexpr std::size_t arc_points = 5;
  for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{0, 0, 1}}) {
    std::array<Vec3, 2 * arc_points> outline{};
    for (std::size_t point = 0; point < arc_points; ++point) {
      const float angle = 180 * static_cast<float>(point) / (arc_points - 1);
      const Vec3 spoke = (side * cos_degrees(angle) + up * sin_degrees(angle)) * radius;
      outline[point] = placed.to_world(axis.max + spoke);
      outline[arc_points + point] = placed.to_world(axis.min - spoke);
    }
    add_loop(outline, style);
  }
}

}  // namespace shackle::render
