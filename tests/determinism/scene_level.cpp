#include "determinism/scene.hpp"

namespace shackle::scene {
namespace {

constexpr float half_width = 20;

// The bake needs Recast, which WebAssembly does without, so these come with their ledges.
void add_hurdle(Level& level, Vec3 foot, Vec3 size, float yaw) {
  level.solids.push_back(turned_block(foot + up * (size.y / 2), size, yaw));
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 middle = foot + up * size.y + forward_of(yaw) * (side * size.z / 2);
    const Vec3 along = right_of(yaw) * (size.x / 2);
    level.ledges.push_back({middle - along, middle + along, map_point(forward_of(yaw) * side)});
  }
}

}  // namespace

Solid turned_block(Vec3 centre, Vec3 size, float yaw, float pitch, float roll) {
  const Mat3 turn = rotation_of(yaw, pitch, roll);
  Solid solid{.planes = {}, .material = MaterialId{0}};
  for (int axis = 0; axis < 3; ++axis) {
    for (const Vec3 normal : {turn[axis], -turn[axis]}) {
      solid.planes.push_back({normal, glm::dot(normal, centre) + size[axis] / 2});
    }
  }
  return solid;
}

Level make_level() {
  Level level;
  level.materials.add("stone", {});
  level.boundary = {{{-half_width, -half_width},
                     {half_width, -half_width},
                     {half_width, half_width},
                     {-half_width, half_width}}};
  level.solids.push_back(turned_block({0, -1, 0}, {4 * half_width, 2, 4 * half_width}));
  for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F}) {
    level.solids.push_back(
        turned_block(forward_of(yaw) * (half_width + 1), {2 * half_width + 2, 12, 1}, yaw));
    level.solids.push_back(turned_block(forward_of(yaw + 20) * 13.0F, {4, 1, 8}, yaw + 37, 8 + yaw / 9));
    level.solids.push_back(turned_block(forward_of(yaw + 60) * 15.0F, {3, 3, 2}, yaw + 11, 13, 24));
    level.solids.push_back(turned_block(forward_of(yaw + 40) * 4.0F, {2, 0.6F, 2}, yaw + 29));
    add_hurdle(level, forward_of(yaw + 75) * 6.0F, {3, 1.1F, 0.1F}, yaw + 70);
    add_hurdle(level, forward_of(yaw + 50) * 11.0F, {3, 1.9F + yaw / 200, 1}, yaw + 43);
    level.doors.push_back(
        {{turned_block(forward_of(yaw) * 8.0F + up, {2, 2, 0.2F}, yaw)}, right_of(yaw) * 2.0F});
    level.loot_spots.push_back({forward_of(yaw + 55) * 8.0F, {2, 2}, yaw + 15});
    level.loot_spots.push_back({forward_of(yaw) * 5.0F, {2, 1}, yaw});
  }
  return level;
}

}  // namespace shackle::scene
