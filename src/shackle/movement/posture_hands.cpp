#include <algorithm>

#include "shackle/movement/postures.hpp"

namespace shackle::postures {
namespace {

/// Puts the right hand at `offset` from the neck, in the frame of the aim, and returns that hand's frame.
Transform hold(Posture& posture, const Pose& pose, Vec3 offset, Turn tilt = {}) {
  posture.held = {tilt.yaw, pose.pitch + tilt.pitch, tilt.roll};
  const Vec3 palm = posture.neck() + rotation_of(0, pose.pitch) * offset;
  posture.arms[1] = {palm, {0.7F, -1, 0.4F}};
  posture.arms[0].bend = {-0.5F, -1, 0.1F};
  return {palm, posture.held.rotation()};
}

void shoulder_gun(Posture& posture, const Pose& pose, float lowered) {
  posture.chest.yaw = -32;
  posture.head.roll = -9 * pose.aim;
  const Vec3 offset = glm::mix(Vec3{0.19F, -0.2F, -0.25F}, Vec3{0.11F, -0.04F, -0.27F}, pose.aim);
  const Transform gun = hold(posture, pose, offset, {25 * lowered, 18 * lowered, -20 * lowered});
  posture.arms[0].end = gun.to_world({-0.01F, 0.02F, -0.24F});
}

void reload(Posture& posture, const Pose& pose) {
  shoulder_gun(posture, pose, std::min(1.0F, 3 * arch(pose.action)));
  const Vec3 pouch = posture.belly_frame().to_world({-0.18F, 0.08F, -0.13F});
  Vec3& palm = posture.arms[0].end;
  palm = glm::mix(palm, pouch, arch(fraction_between(0.15F, 0.75F, pose.action)));
}

void punch(Posture& posture, const Pose& pose) {
  const float thrust = arch(std::sqrt(pose.action));
  posture.chest.yaw = glm::mix(-15.0F, 30.0F, thrust);
  hold(posture, pose, glm::mix(Vec3{0.2F, -0.12F, -0.2F}, Vec3{0.04F, -0.02F, -0.66F}, thrust));
  posture.arms[0].end = posture.neck() + Vec3{-0.17F, -0.06F, -0.24F};
}

void lob(Posture& posture, const Pose& pose) {
  const float release = fraction_between(0.45F, 0.9F, pose.action);
  posture.chest.yaw = glm::mix(-35.0F, 25.0F, release);
  const Vec3 arc = glm::mix(Vec3{0.36F, 0.18F, 0.25F}, Vec3{0.12F, -0.05F, -0.6F}, release);
  hold(posture, pose, arc + up * (0.28F * arch(release)));
  posture.arms[1].bend = {1, -0.5F, 0};
  posture.arms[0].end = posture.neck() + Vec3{-0.25F, -0.1F - 0.3F * release, -0.5F + 0.4F * release};
}

/// Both hands busy around a point in front of the figure, which it looks down at.
void tend(Posture& posture, const Pose& pose, Vec3 from_neck) {
  const float winding = 360 * 6 * pose.action;
  const Vec3 work = posture.neck() + from_neck;
  posture.head.pitch = -32;
  posture.arms[0] = {work + Vec3{-0.03F, 0, 0}, {-1, -0.6F, 0.3F}};
  posture.arms[1] = {work + Vec3{0.09F, 0.07F * sin_degrees(winding), 0.07F * cos_degrees(winding)},
                     {1, -0.6F, 0.3F}};
}

}  // namespace

Posture with_hands(Posture posture, const Pose& pose) {
  switch (pose.hands) {
    case Hands::empty:
      break;
    case Hands::pistol: {
      posture.chest.yaw = -8;
      const Vec3 offset = glm::mix(Vec3{0.1F, -0.2F, -0.42F}, Vec3{0.05F, 0.03F, -0.5F}, pose.aim);
      posture.arms[0].end = hold(posture, pose, offset).to_world({-0.05F, -0.03F, 0});
      break;
    }
    case Hands::long_gun:
      shoulder_gun(posture, pose, 0);
      break;
    case Hands::reloading:
      reload(posture, pose);
      break;
    case Hands::punching:
      punch(posture, pose);
      break;
    case Hands::throwing:
      lob(posture, pose);
      break;
    case Hands::healing:
      tend(posture, pose, {0, -0.3F, -0.3F});
      break;
    case Hands::reviving:
      posture.chest.pitch -= 18;
      tend(posture, pose, {0, -0.38F, -0.36F});
      break;
  }
  return posture;
}

}  // namespace shackle::postures
