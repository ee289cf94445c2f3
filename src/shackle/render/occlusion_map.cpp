#include "shackle/render/occlusion_map.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::render {
namespace {

/// The near plane may cut a hole in a face that is nearer than this.
constexpr float nearest_occluder_metres = 0.25F;

/// Takes a linear function of (x, y, 1) about the middle. Gives, by column and row, its least in each cell.
Vec3 least_in_cell(Vec3 linear, Vec2 middle) {
  return {linear.x, linear.y,
          linear.z - glm::dot(Vec2{linear}, middle) + std::min(linear.x, 0.0F) + std::min(linear.y, 0.0F)};
}

int cell_within(float place, int count) {
  return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(count)));
}

}  // namespace

void OcclusionMap::begin(const Lens& lens) {
  eye_ = lens.eye;
  for (int axis = 0; axis < 3; ++axis)
    project_[axis] = {Vec2{lens.world_to_clip[axis]} * middle, lens.world_to_clip[axis].w};
  project_normal_ = glm::transpose(glm::inverse(project_));
  nearness_.assign(start_of(rows), 0);
}

void OcclusionMap::add(const Plane& plane, std::span<const Vec3> corners) {
  const float height = plane.distance_to(eye_);
  if (height < nearest_occluder_metres) return;

  // Edges are planes through the eye, so a face that reaches behind it needs no clipping.
  edges_.clear();
  float bottom = rows;
  float top = 0;
  Vec3 last = project_ * (corners.back() - eye_);
  for (const Vec3 corner : corners) {
    const Vec3 next = project_ * (corner - eye_);
    edges_.push_back(least_in_cell(glm::cross(last, next), middle));
    bottom = std::min(bottom, next.z > 0 ? next.y / next.z + middle.y : 0);
    top = std::max(top, next.z > 0 ? next.y / next.z + middle.y : float{rows});
    last = next;
  }

  const Vec3 nearness = least_in_cell(project_normal_ * plane.normal / -height, middle);
  for (int row = cell_within(bottom + 1, rows); row < cell_within(top, rows); ++row) {
    const auto y = static_cast<float>(row);
    float left = 0;
    float right = columns;
    for (const Vec3 edge : edges_) {
      const float inside = edge.y * y + edge.z;
      if (edge.x > 0) {
        left = std::max(left, 1 - inside / edge.x);
      } else if (edge.x < 0) {
        right = std::min(right, 1 - inside / edge.x);
      } else if (inside < 0) {
        right = 0;
      }
    }
    float* const cells = &nearness_[start_of(row)];
    const float at_side = nearness.y * y + nearness.z;
    for (int column = cell_within(left, columns), end = cell_within(right, columns); column < end; ++column)
      cells[column] = std::max(cells[column], at_side + nearness.x * static_cast<float>(column));
  }
}

bool OcclusionMap::hides(const Box& box) const {
  const Vec3 half = box.size() / 2.0F;
  const Vec3 centre = project_ * (box.centre() - eye_);
  const Vec3 reach =
      glm::abs(project_[0]) * half.x + glm::abs(project_[1]) * half.y + glm::abs(project_[2]) * half.z;
  if (centre.z - reach.z < nearest_occluder_metres) return false;

  const float nearest = 1 / (centre.z - reach.z);
  const float farthest = 1 / (centre.z + reach.z);
  const Vec2 least{centre - reach};
  const Vec2 most{centre + reach};
  const Vec2 from = glm::min(least * nearest, least * farthest) + middle;
  const Vec2 to = glm::max(most * nearest, most * farthest) + middle + 1.0F;
  const int left = cell_within(from.x, columns);
  const int right = cell_within(to.x, columns);
  for (int row = cell_within(from.y, rows); row < cell_within(to.y, rows); ++row) {
    const float* const cells = &nearness_[start_of(row)];
    if (std::any_of(cells + left, cells + right, [&](float cell) { return cell <= nearest; })) return false;
  }
  return true;
}

}  // namespace shackle::render
