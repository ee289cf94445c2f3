#include "shackle/level/prefab_shapes.hpp"

#include <cmath>

#include "shackle/collision/brush.hpp"

namespace shackle {
namespace {

constexpr float tallest_riser_metres = 0.3F;
// Anything thinner is rounding between two numbers that were meant to be equal.
constexpr float sliver_metres = 0.002F;

Plane plane_through(Vec3 point, Vec3 outward) {
  const Vec3 normal = glm::normalize(outward);
  return {normal, glm::dot(normal, point)};
}

Vec3 heading_of(Compass compass) {
  constexpr std::array<Vec3, 4> headings{Vec3{0, 0, -1}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{1, 0, 0}};
  return headings[static_cast<std::size_t>(compass)];
}

// The plane that climbs the whole height of a box while it crosses it.
Plane slope_across(const Box& box, Vec3 heading) {
  const float run = std::abs(glm::dot(box.size(), heading));
  return plane_through(box.centre(), up * run - heading * box.size().y);
}

// Level slices come off first, so that a row of windows shares one piece below and one above.
void keep_outside(Box box, const Box& cut, std::vector<Box>& kept) {
  if (!box.overlaps(cut.grown(Vec3{-sliver_metres}))) {
    kept.push_back(box);
    return;
  }
  for (const int axis : {1, 0, 2}) {
    if (cut.min[axis] > box.min[axis] + sliver_metres) {
      kept.push_back(box);
      kept.back().max[axis] = box.min[axis] = cut.min[axis];
    }
    if (cut.max[axis] < box.max[axis] - sliver_metres) {
      kept.push_back(box);
      kept.back().min[axis] = box.max[axis] = cut.max[axis];
    }
  }
}

}  // namespace

std::vector<Box> box_without(const Box& box, std::span<const Box> cuts) {
  std::vector<Box> pieces{box};
  for (const Box& cut : cuts) {
    std::vector<Box> kept;
    for (const Box& piece : pieces) keep_outside(piece, cut, kept);
    pieces = std::move(kept);
  }
  return pieces;
}

Convex ramp_shape(const Box& box, Compass rises) {
  const Vec3 heading = heading_of(rises);
  Convex planes = planes_of(box);
  std::erase_if(planes, [&](const Plane& plane) { return plane.normal == up || plane.normal == -heading; });
  planes.push_back(slope_across(box, heading));
  return planes;
}

std::vector<Box> stair_steps(const Box& box, Compass rises, std::optional<float> thickness) {
  const Vec3 heading = heading_of(rises);
  const int axis = heading.x == 0 ? 2 : 0;
  const int count = std::max(1, static_cast<int>(std::ceil(box.size().y / tallest_riser_metres - 0.01F)));
  std::vector<Box> steps;
  for (int index = 0; index < count; ++index) {
    const auto share = [&](int steps_up) { return static_cast<float>(steps_up) / static_cast<float>(count); };
    const int slot = heading[axis] > 0 ? index : count - 1 - index;
    Box step = box;
    step.min[axis] = glm::mix(box.min[axis], box.max[axis], share(slot));
    step.max[axis] = glm::mix(box.min[axis], box.max[axis], share(slot + 1));
    step.max.y = glm::mix(box.min.y, box.max.y, share(index + 1));
    if (thickness) step.min.y = std::max(box.min.y, step.max.y - *thickness);
    steps.push_back(step);
  }
  return steps;
}

Convex gable_shape(const Box& box) {
  const int across = box.size().x >= box.size().z ? 2 : 0;
  Convex planes = planes_of(box);
  std::erase_if(planes, [&](const Plane& plane) { return plane.normal == up || plane.normal[across] != 0; });
  Box near_half = box;
  Box far_half = box;
  near_half.max[across] = far_half.min[across] = box.centre()[across];
  Vec3 heading{0};
  heading[across] = 1;
  planes.push_back(slope_across(near_half, heading));
  planes.push_back(slope_across(far_half, -heading));
  return planes;
}

Convex prism_shape(const Box& box, int sides, float taper) {
  const Vec3 size = box.size();
  const Vec3 foot = at_height(map_point(box.centre()), box.min.y);
  Convex planes{{-up, -box.min.y}};
  if (taper > 0) planes.push_back({up, box.max.y});
  for (int side = 0; side < sides; ++side) {
    const Vec3 out = forward_of(360.0F * static_cast<float>(side) / static_cast<float>(sides));
    // A side of the prism around a unit circle, stretched to the box.
    const Vec3 normal{2 * out.x / size.x, (1 - taper) / size.y, 2 * out.z / size.z};
    planes.push_back(plane_through(foot + out * size / 2.0F, normal));
  }
  return planes;
}

Convex beam_shape(Vec3 from, Vec3 to, float thickness) {
  const Vec3 along = glm::normalize(to - from);
  const Vec3 across = normalized_or(glm::cross(along, up), Vec3{1, 0, 0});
  const Vec3 above = glm::cross(across, along);
  Convex planes{plane_through(from, -along), plane_through(to, along)};
  for (const Vec3 out : {across, -across, above, -above}) {
    planes.push_back(plane_through(from + out * (thickness / 2), out));
  }
  return planes;
}

}  // namespace shackle
