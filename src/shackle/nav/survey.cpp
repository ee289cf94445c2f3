#include "shackle/nav/survey.hpp"

#include <cmath>

#include "shackle/parkour/parallel.hpp"

namespace shackle {
namespace {

// Boxes of this half width at this spacing cover a spot at any yaw, and an item that overhangs its edge.
constexpr float sample_metres = 0.35F;
constexpr float item_half_width = 0.25F;
constexpr float item_height = 0.4F;
constexpr float floor_tolerance = 0.06F;
constexpr Vec3 arms_length{0.7F, 0.5F, 0.7F};

constexpr float foothold_spacing = 4;
constexpr Vec3 foothold_reach{0.1F, 0.4F, 0.1F};
constexpr float deepest_ground = 1000;

bool holds_item(const Level& level, const LevelCollision& collision, const NavQuery& nav, Vec3 point) {
  const BrushSpace& space = collision.fixed();
  const Vec3 above = point + up * floor_tolerance;
  const Box item{above - Vec3{item_half_width, 0, item_half_width},
                 point + Vec3{item_half_width, item_height, item_half_width}};
  if (space.overlaps(item) || in_way_of_door(level, collision, item)) return false;
  if (!space.ray(above, point - up * floor_tolerance, Blocks::movement)) return false;
  if (on_harmful_floor(collision, point)) return false;
  const auto stand = nav.nearest_in_range(point, PhysiqueSet::all(), arms_length);
  return stand && !space.ray(stand->position + up * item_height, item.centre(), Blocks::movement);
}

}  // namespace

bool in_way_of_door(const Level& level, const LevelCollision& collision, const Box& box) {
  bool in_way = false;
  collision.each_door_in(box, [&](DoorId door) {
    in_way = in_way || swept_area(collision.doorway(door), level.doors[door.index()].slide).overlaps(box);
  });
  return in_way;
}

// The loop may run either way round.
bool within(const Boundary& boundary, Vec2 point) {
  std::size_t on_left = 0;
  for (std::size_t side = 0; side < boundary.size(); ++side) {
    const Vec2 along = boundary[(side + 1) % boundary.size()] - boundary[side];
    const Vec2 to_point = point - boundary[side];
    if (along.x * to_point.y > along.y * to_point.x) ++on_left;
  }
  return on_left == 0 || on_left == boundary.size();
}

bool on_harmful_floor(const LevelCollision& collision, Vec3 feet) {
  return collision.has_harm() && collision.harm_at(feet, floor_tolerance) > 0;
}

std::optional<Vec3> standing_on_mesh(Vec3 position, const Space& space, const Body& body) {
  const Vec3 lift = up * body.step_height;
  const Hit floor = space.sweep(body.box_at(position + lift, true), -2.0F * lift);
  const Vec3 feet = position + lift * (1 - 2 * floor.fraction);
  if (!floor || floor.inside || space.overlaps(body.box_at(feet, false))) return std::nullopt;
  return feet;
}

std::vector<Vec3> sound_starts(const Level& level, const LevelCollision& collision, const NavQuery& nav,
                               const Body& body) {
  std::vector<Vec3> kept = level.starts;
  std::erase_if(kept, [&](Vec3 start) {
    return collision.fixed().overlaps(body.box_at(start + up * floor_tolerance, false)) ||
           !nav.nearest_connected(start, foothold_reach);
  });
  return kept;
}

bool is_sound(const Level& level, const LevelCollision& collision, const NavQuery& nav,
              const LootSpot& spot) {
  const glm::ivec2 steps = glm::max(glm::ivec2{glm::ceil(spot.size / sample_metres)}, 1);
  const Mat3 rotation = rotation_of(spot.yaw);
  for (int z = 0; z <= steps.y; ++z) {
    for (int x = 0; x <= steps.x; ++x) {
      const Vec2 offset = (Vec2{x, z} / Vec2{steps} - 0.5F) * spot.size;
      if (!holds_item(level, collision, nav, spot.centre + rotation * at_height(offset, 0))) return false;
    }
  }
  return true;
}

std::vector<LootSpot> sound_loot_spots(const Level& level, const LevelCollision& collision,
                                       const NavQuery& nav, const Progress& progress) {
  std::vector<std::uint8_t> sound(level.loot_spots.size());
  const auto check = [&](std::size_t index) {
    sound[index] = is_sound(level, collision, nav, level.loot_spots[index]) ? 1 : 0;
  };
  each_in_parallel(sound.size(), check, progress, "Checking loot spots");
  std::vector<LootSpot> kept;
  for (std::size_t index = 0; index < sound.size(); ++index) {
    if (sound[index] != 0) kept.push_back(level.loot_spots[index]);
  }
  return kept;
}

std::vector<Vec3> find_footholds(const Level& level, const LevelCollision& collision, const NavQuery& nav,
                                 const Body& body, float top) {
  Box area;
  for (const Vec2 corner : level.boundary) area.include(at_height(corner, 0));
  const glm::ivec2 steps{map_point(area.size()) / foothold_spacing};
  std::vector<Vec3> footholds;
  for (int z = 0; z < steps.y; ++z) {
    for (int x = 0; x < steps.x; ++x) {
      const Vec2 point = map_point(area.min) + (Vec2{x, z} + 0.5F) * foothold_spacing;
      if (!within(level.boundary, point)) continue;
      // Lowering a whole body finds a place where one fits, on a slope too.
      const Vec3 start = at_height(point, top + body.height);
      const Vec3 fall = -up * deepest_ground;
      const Hit hit = collision.fixed().sweep(body.box_at(start, false), fall);
      const Vec3 ground = start + fall * hit.fraction;
      if (!hit || hit.inside || (level.sea_level && ground.y < *level.sea_level)) continue;
      if (in_way_of_door(level, collision, body.box_at(ground, false))) continue;
      if (nav.nearest_connected(ground, foothold_reach)) footholds.push_back(ground);
    }
  }
  return footholds;
}

}  // namespace shackle
