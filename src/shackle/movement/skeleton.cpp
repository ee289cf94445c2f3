#include "shackle/movement/skeleton.hpp"

#include <algorithm>

namespace shackle {

Vec3 Skeleton::bulk(Bone bone) const {
  const Girth girth = girth_of(physique);
  if (bone == Bone::head || bone == Bone::held) return Vec3{1};
  if (bone == Bone::belly || bone == Bone::chest) return {girth.width, 1, girth.depth};
  if (bone == Bone::left_foot || bone == Bone::right_foot) return {girth.limbs, 1, 1};
  return {girth.limbs, 1, girth.limbs};
}

std::array<Transform, 2> solve_limb(Vec3 root, const Reach& reach, float bone_length, float front) {
  const Vec3 along = normalized_or(reach.end - root, -up);
  const float half_span = std::min(glm::distance(root, reach.end) / 2, bone_length);
  // A bend that lies along the limb says nothing, and then any hinge will do.
  const Vec3 any_hinge = normalized_or(glm::cross(along, up), Vec3{1, 0, 0});
  const Vec3 hinge = normalized_or(glm::cross(along, reach.bend), any_hinge);
  const Vec3 outwards = glm::cross(hinge, along);
  const float bulge = std::sqrt(square(bone_length) - square(half_span));
  const Vec3 joint = root + along * half_span + outwards * bulge;

  const auto bone = [&](Vec3 from, Vec3 to) {
    const Vec3 x = hinge * front;
    const Vec3 y = (from - to) / bone_length;
    return Transform{from, Mat3{x, y, glm::cross(x, y)}};
  };
  return {bone(root, joint), bone(joint, root + along * (2 * half_span))};
}

Skeleton skeleton_of(const Posture& posture, const Pose& pose, const Body& body) {
  Skeleton skeleton{.bones = {}, .scale = body.height / build::height, .physique = pose.physique};
  const Girth girth = girth_of(pose.physique);
  auto& bones = skeleton.bones;
  bones[Bone::belly] = posture.belly_frame();
  bones[Bone::chest] = posture.chest_frame();
  bones[Bone::head] = {bones[Bone::chest].to_world(up * build::chest), posture.head.rotation()};
  for (std::size_t side = 0; side < 2; ++side) {
    const Vec3 hip = bones[Bone::belly].to_world(on_side(side, girth.right_hip()));
    const auto [thigh, shin] = solve_limb(hip, posture.legs[side], build::leg_bone, 1);
    bones[on_side(side, Bone::left_thigh)] = thigh;
    bones[on_side(side, Bone::left_shin)] = shin;
    bones[on_side(side, Bone::left_foot)] = {shin.to_world(-up * build::leg_bone),
                                             posture.feet[side].rotation()};

    const Vec3 shoulder = bones[Bone::chest].to_world(on_side(side, girth.right_shoulder()));
    const auto [upper_arm, forearm] = solve_limb(shoulder, posture.arms[side], build::arm_bone, -1);
    bones[on_side(side, Bone::left_upper_arm)] = upper_arm;
    bones[on_side(side, Bone::left_forearm)] = forearm;
  }
  bones[Bone::held] = {bones[Bone::right_forearm].to_world(-up * build::arm_bone), posture.held.rotation()};

  const Transform feet{pose.position, rotation_of(pose.yaw + posture.facing)};
  for (Transform& bone : bones.values) bone = feet * Transform{bone.position * skeleton.scale, bone.rotation};
  return skeleton;
}

}  // namespace shackle
