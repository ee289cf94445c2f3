#pragma once

#include "shackle/movement/posture.hpp"

namespace shackle {

/// Each bone starts at its joint and has its front towards -Z. Trunk and head run up +Y, and limbs down -Y.
/// A foot starts at the ankle. `held` is at the right palm, and points a gun's barrel along -Z.
enum class Bone : std::uint8_t {
  belly,
  chest,
  head,
  left_upper_arm,
  right_upper_arm,
  left_forearm,
  right_forearm,
  left_thigh,
  right_thigh,
  left_shin,
  right_shin,
  left_foot,
  right_foot,
  held,
};
constexpr auto names_of(Bone /*tag*/) {
  return names("belly", "chest", "head", "left_upper_arm", "right_upper_arm", "left_forearm", "right_forearm",
               "left_thigh", "right_thigh", "left_shin", "right_shin", "left_foot", "right_foot", "held");
}

/// One of a pair of bones, given the left one.
constexpr Bone on_side(std::size_t side, Bone left) {
  return static_cast<Bone>(static_cast<std::size_t>(left) + side);
}

/// A jointed figure in the world. It is the same bits on every platform.
struct Skeleton {
  EnumArray<Bone, Transform> bones;
  float scale = 1;  ///< Of the lengths in `build`, and of anything measured in a bone's frame.
  Physique physique = Physique::medium;

  /// How much thicker a bone's model and hitbox are than the medium physique's, along each of its axes.
  Vec3 bulk(Bone bone) const;
  /// Where a point in a bone's frame is.
  Vec3 point(Bone bone, Vec3 local) const { return bones[bone].to_world(local * scale); }
};

/// The upper and lower bones of a limb, both `bone_length` long, that starts at `root`. It stops short of an
/// end that is out of reach. `front` is 1 for a joint that points to the bones' front, as a knee does, and -1
/// for an elbow.
std::array<Transform, 2> solve_limb(Vec3 root, const Reach& reach, float bone_length, float front);

/// Solves a posture's joints, and stands it where the pose is.
Skeleton skeleton_of(const Posture& posture, const Pose& pose, const Body& body);

inline Skeleton skeleton_of(const Pose& pose, const Body& body) {
  return skeleton_of(posture_of(pose, body), pose, body);
}

}  // namespace shackle
