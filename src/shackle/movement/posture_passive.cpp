#include <algorithm>

#include "shackle/movement/postures.hpp"

namespace shackle::postures {

Posture skydiving(const Pose& pose) {
  const float dive = fraction_between(-15, -75, pose.pitch);
  const Travel travel = travel_of(pose);
  Posture posture;
  posture.hips = {0, 0.9F, 0.2F};
  posture.belly = {0, -82 - 50 * dive, 0};
  posture.chest = {-8 * travel.direction.x * travel.running, -66 - 62 * dive, 0};
  posture.head = {0, -25 - 55 * dive, 0};
  const Transform belly = posture.belly_frame();
  const Transform chest = posture.chest_frame();
  for (std::size_t side = 0; side < 2; ++side) {
    const Vec3 ankle = glm::mix(Vec3{0.34F, -0.6F, 0.33F}, Vec3{0.16F, -0.82F, 0.08F}, dive);
    const Vec3 palm = glm::mix(Vec3{0.6F, 0.58F, 0}, Vec3{0.5F, -0.18F, 0.08F}, dive);
    posture.legs[side] = {belly.to_world(on_side(side, ankle)),
                          belly.rotation * on_side(side, {0.4F, 0, -1})};
    posture.arms[side] = {chest.to_world(on_side(side, palm)),
                          chest.rotation * on_side(side, {0.6F, -0.6F, 0.5F})};
    posture.feet[side] = {0, posture.belly.pitch - 75 + 25 * dive, 0};
  }
  return posture;
}

Posture hanging(const Pose& pose) {
  const Travel travel = travel_of(pose);
  Posture posture;
  posture.hips = {0, 0.91F, 0};
  posture.belly.pitch = 8;
  posture.head.pitch = pose.pitch * 0.5F;
  for (std::size_t side = 0; side < 2; ++side) {
    const float pull = std::max(0.0F, side_sign(side) * travel.direction.x) * travel.running;
    const Vec3 ankle = on_side(side, {0.12F, 0.15F, -0.1F}) + Vec3{0, 0.02F, 0.07F} * side_sign(side);
    posture.legs[side] = {ankle, {0, 0, -1}};
    posture.feet[side] = {0, -30, 0};
    posture.arms[side] = {on_side(side, {0.34F, 1.85F - 0.2F * pull, -0.04F}),
                          on_side(side, {1, -0.5F, -0.4F})};
  }
  return posture;
}

Posture seated() {
  Posture posture;
  posture.hips = {0, 0.5F, 0.2F};
  posture.chest.pitch = -12;
  for (std::size_t side = 0; side < 2; ++side) {
    posture.legs[side] = {on_side(side, {0.16F, build::ankle_height, -0.2F}), {0, 1, -1}};
    posture.arms[side] = {on_side(side, {0.15F, 0.62F, -0.15F}), on_side(side, {0.5F, 0, 1})};
  }
  return posture;
}

/// Face down, so that both a standing and a crawling figure reach it by falling forwards.
Posture lying_dead() {
  Posture posture;
  posture.hips = {0, 0.13F, 0.1F};
  posture.belly = {0, -90, 0};
  posture.chest = {8, -88, 0};
  posture.head = {25, -92, 0};
  posture.legs = {Reach{{-0.3F, 0.12F, 0.72F}, {-1, 0, 0}}, Reach{{0.2F, 0.12F, 0.92F}, {1, -0.2F, 0}}};
  posture.feet = {Turn{-20, -160, 0}, Turn{15, -160, 0}};
  posture.arms = {Reach{{-0.5F, 0.05F, -0.75F}, {-1, 0, 0.5F}}, Reach{{0.42F, 0.05F, 0.05F}, {1, 0, 0}}};
  return posture;
}

}  // namespace shackle::postures
