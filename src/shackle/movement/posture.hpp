#pragma once

#include <array>

#include "shackle/movement/pose.hpp"

namespace shackle {

/// The lengths that figures are posed and modelled at, in metres. A taller or shorter body scales them all.
namespace build {
inline constexpr float height = 1.8F;
inline constexpr float ankle_height = 0.09F;
inline constexpr float leg_bone = 0.42F;  ///< Thigh and shin alike.
inline constexpr float arm_bone = 0.29F;  ///< Upper arm, and forearm to the middle of the palm.
inline constexpr float belly = 0.20F;
inline constexpr float chest = 0.38F;
inline constexpr float head = 0.31F;
inline constexpr Vec3 right_hip{0.1F, 0, 0};            ///< In the belly's frame.
inline constexpr Vec3 right_shoulder{0.23F, 0.31F, 0};  ///< In the chest's frame.
}  // namespace build

/// How much broader than the medium physique another is. Bones are as long in all, and heads as large.
struct Girth {
  float width = 1;  ///< Of the trunk.
  float depth = 1;
  float limbs = 1;

  constexpr Vec3 right_hip() const { return build::right_hip * Vec3{width, 1, 1}; }
  constexpr Vec3 right_shoulder() const { return build::right_shoulder * Vec3{width, 1, 1}; }
};

constexpr Girth girth_of(Physique physique) {
  if (physique == Physique::light) return {0.8F, 0.82F, 0.76F};
  return physique == Physique::heavy ? Girth{1.3F, 1.4F, 1.36F} : Girth{};
}

/// Degrees, as `rotation_of` takes them. A trunk leans forwards with negative pitch.
struct Turn {
  float yaw = 0;
  float pitch = 0;
  float roll = 0;

  Mat3 rotation() const { return rotation_of(yaw, pitch, roll); }
};

/// Where an arm or a leg reaches.
struct Reach {
  Vec3 end{0};   ///< The ankle, or the middle of the palm.
  Vec3 bend{0};  ///< Which way the knee or elbow points.
};

/// What a figure is trying to do with each part, before the joints between are solved. Everything is in the
/// frame of a figure of `build::height` that stands on the origin and faces -Z. Pairs are left, then right.
/// Postures blend without pulling limbs apart, which solved bones would not.
struct Posture {
  float facing = 0;  ///< The yaw of that frame, from the way that the player looks.
  Vec3 hips{0};
  Turn belly{};
  Turn chest{};
  Turn head{};
  std::array<Reach, 2> legs{};
  std::array<Turn, 2> feet{};
  std::array<Reach, 2> arms{};
  Turn held{};  ///< Of what is in the right hand.

  Transform belly_frame() const { return {hips, belly.rotation()}; }
  Transform chest_frame() const { return {belly_frame().to_world(up * build::belly), chest.rotation()}; }
  Vec3 neck() const { return chest_frame().to_world(up * build::chest); }
};

/// -1 for the left of a pair, 1 for the right.
constexpr float side_sign(std::size_t side) { return side == 0 ? -1.0F : 1.0F; }
/// A point on the right of a figure, or its mirror image on the left.
constexpr Vec3 on_side(std::size_t side, Vec3 right) { return {right.x * side_sign(side), right.y, right.z}; }

/// Where a palm goes on the ledge of a vault or mantle, in the world.
Vec3 handhold(const Pose& pose, std::size_t side, const Body& body);
/// How firmly it is there, from 1 until the body has passed over it to 0 once it has let go.
float hold_on_ledge(const Pose& pose, std::size_t side, const Body& body);

Posture posture_of(const Pose& pose, const Body& body);
Posture mix(const Posture& from, const Posture& to, float t);

}  // namespace shackle
