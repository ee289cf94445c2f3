#include "shackle/movement/hitboxes.hpp"

#include <algorithm>

#include "shackle/movement/skeleton.hpp"

namespace shackle {
namespace {

/// A shape in a bone's frame: a box, or with a radius, a capsule down the box's upright axis.
struct Hitbox {
  BodyPart part;
  Bone bone;
  Box box;
  float radius = 0;
};

constexpr Hitbox limb_hitbox(BodyPart part, Bone bone, float length, float radius) {
  return {part, bone, {{0, -length, 0}, {0, 0, 0}}, radius};
}

/// The first row of each part is the one that `centre_of` reports.
constexpr std::array hitboxes{
    Hitbox{BodyPart::head, Bone::head, {{-0.13F, 0.02F, -0.14F}, {0.13F, build::head, 0.13F}}},
    Hitbox{BodyPart::chest, Bone::chest, {{-0.21F, 0, -0.14F}, {0.21F, build::chest + 0.02F, 0.14F}}},
    Hitbox{BodyPart::belly, Bone::belly, {{-0.19F, -0.1F, -0.13F}, {0.19F, build::belly + 0.03F, 0.13F}}},
    limb_hitbox(BodyPart::arm, Bone::right_upper_arm, build::arm_bone, 0.07F),
    limb_hitbox(BodyPart::arm, Bone::left_upper_arm, build::arm_bone, 0.07F),
    limb_hitbox(BodyPart::arm, Bone::right_forearm, build::arm_bone, 0.055F),
    limb_hitbox(BodyPart::arm, Bone::left_forearm, build::arm_bone, 0.055F),
    limb_hitbox(BodyPart::leg, Bone::right_thigh, build::leg_bone, 0.1F),
    limb_hitbox(BodyPart::leg, Bone::left_thigh, build::leg_bone, 0.1F),
    limb_hitbox(BodyPart::leg, Bone::right_shin, build::leg_bone, 0.085F),
    limb_hitbox(BodyPart::leg, Bone::left_shin, build::leg_bone, 0.085F),
};

/// In body heights, the radius of a ball around the middle of a standing body that holds every posture.
constexpr float posture_radius = 0.95F;

/// Each of these returns the fraction of `motion` at which `from` enters a shape: 0 from inside, or this.
constexpr float missed = 2;

float enter_box(Vec3 from, Vec3 motion, const Box& box) {
  float enter = 0;
  float leave = 1;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(motion[axis]) < 1e-9F) {
      if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) return missed;
      continue;
    }
    const float low = (box.min[axis] - from[axis]) / motion[axis];
    const float high = (box.max[axis] - from[axis]) / motion[axis];
    enter = std::max(enter, std::min(low, high));
    leave = std::min(leave, std::max(low, high));
  }
  return enter <= leave ? enter : missed;
}

/// The ball is around the origin. Working from the nearest point keeps its precision for a long shot, where
/// the usual quadratic would subtract two huge squares.
float enter_ball(Vec3 from, Vec3 motion, float radius) {
  if (length_squared(from) <= square(radius)) return 0;
  const float span = length_squared(motion);
  if (span < 1e-12F) return missed;
  const float nearest = -glm::dot(from, motion) / span;
  const float depth = square(radius) - length_squared(from + motion * nearest);
  if (nearest < 0 || depth < 0) return missed;
  const float enter = nearest - std::sqrt(depth / span);
  return enter <= 1 ? std::max(enter, 0.0F) : missed;
}

float enter_capsule(Vec3 from, Vec3 motion, const Box& axis, float radius) {
  const float ends =
      std::min(enter_ball(from - axis.min, motion, radius), enter_ball(from - axis.max, motion, radius));
  const float side = enter_ball(flattened(from), flattened(motion), radius);
  const float height = from.y + motion.y * side;
  return height >= axis.min.y && height <= axis.max.y ? std::min(side, ends) : ends;
}

}  // namespace

std::array<PlacedHitbox, hitbox_count> hitboxes_of(const Pose& pose, const Body& body) {
  static_assert(hitboxes.size() == hitbox_count);
  const Skeleton skeleton = skeleton_of(pose, body);
  std::array<PlacedHitbox, hitbox_count> placed;
  std::ranges::transform(hitboxes, placed.begin(), [&](const Hitbox& hitbox) {
    const Vec3 size = skeleton.bulk(hitbox.bone) * skeleton.scale;
    return PlacedHitbox{hitbox.part,
                        skeleton.bones[hitbox.bone],
                        {hitbox.box.min * size, hitbox.box.max * size},
                        hitbox.radius * size.x};
  });
  return placed;
}

std::optional<BodyHit> hit_body(const Pose& pose, const Body& body, Vec3 from, Vec3 to) {
  const Vec3 middle = pose.position + up * (body.height / 2);
  if (enter_ball(from - middle, to - from, body.height * posture_radius) == missed) return std::nullopt;

  BodyHit first{missed, BodyPart::chest};
  for (const PlacedHitbox& hitbox : hitboxes_of(pose, body)) {
    const Vec3 start = hitbox.frame.to_local(from);
    const Vec3 motion = (to - from) * hitbox.frame.rotation;
    const float fraction = hitbox.radius > 0 ? enter_capsule(start, motion, hitbox.box, hitbox.radius)
                                             : enter_box(start, motion, hitbox.box);
    if (fraction < first.fraction) first = {fraction, hitbox.part};
  }
  return first.fraction == missed ? std::nullopt : std::optional{first};
}

Vec3 centre_of(BodyPart part, const Pose& pose, const Body& body) {
  const Hitbox& hitbox = *std::ranges::find(hitboxes, part, &Hitbox::part);
  return skeleton_of(pose, body).point(hitbox.bone, hitbox.box.centre());
}

}  // namespace shackle
