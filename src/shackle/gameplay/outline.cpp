#include "shackle/gameplay/outline.hpp"

#include <algorithm>

#include "shackle/gameplay/sight.hpp"

namespace shackle {
namespace {

/// So that an opening which shows the very edge of a figure has its middle, and a grid point, on the outline.
constexpr float outline_margin_metres = narrowest_opening_metres / 2;
/// Keeps an outline's underside out of the floor.
constexpr float sole_metres = 0.03F;

Box bounds_of_limbs(const Pose& pose, const Body& body) {
  Box bounds;
  for (const PlacedHitbox& hitbox : hitboxes_of(pose, body)) {
    const Mat3& turn = hitbox.frame.rotation;
    const Mat3 spread{glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])};
    bounds.include(Box::around(hitbox.frame.to_world(hitbox.box.centre()),
                               spread * (hitbox.box.size() * 0.5F) + hitbox.radius));
  }
  return bounds;
}

// The longest stretch goes first, since each one makes the box more likely to catch on something.
Box stretch(Box box, const Box& wanted, const Space& space) {
  // In the open, one look at the whole is enough.
  Box whole = box;
  whole.include(Box{at_height(map_point(wanted.min), box.min.y), wanted.max});
  if (!space.overlaps(whole.grown(Vec3{skin}))) return whole;

  const Vec3 less = glm::min(wanted.min - box.min, 0.0F);
  const Vec3 more = glm::max(wanted.max - box.max, 0.0F);
  std::array ways{Vec3{less.x, 0, 0}, Vec3{more.x, 0, 0}, Vec3{0, 0, less.z}, Vec3{0, 0, more.z},
                  up * more.y};
  std::ranges::sort(ways, {}, [](Vec3 way) { return -length_squared(way); });
  for (const Vec3 way : ways) {
    const Hit hit = space.sweep(box, way);
    // A climber passes through the ledge, and has nothing to stop at.
    box.include(box.moved(way * (hit.inside ? 1 : hit.fraction)));
  }
  return box;
}

}  // namespace

Box outline_of(const Pose& pose, const Body& body, const Space& space, Vec3 motion, float slack_metres) {
  Box wanted = bounds_of_limbs(pose, body).grown(Vec3{slack_metres, 0, slack_metres} + outline_margin_metres);
  wanted.include(wanted.moved(motion));

  // It grows from a slice of the trunk, which even a crouched body keeps out of walls, and kerbs do not
  // reach.
  Box trunk = Box::around(pose.position, Vec3{body.width / 4});
  const float height = glm::mix(body.height, body.crouched_height, pose.crouch);
  trunk.max.y =
      std::max(std::min(pose.position.y + height, wanted.max.y) - outline_margin_metres, trunk.max.y);
  trunk.min.y = trunk.max.y - outline_margin_metres;
  Box outline = stretch(trunk, wanted, space);
  // An overhang beside the body may have stopped it short of the head.
  outline.max.y = std::max(outline.max.y, std::min(pose.position.y + height, wanted.max.y));
  outline.min.y = std::min(outline.min.y, pose.position.y + sole_metres + std::min(motion.y, 0.0F));
  return outline;
}

}  // namespace shackle
