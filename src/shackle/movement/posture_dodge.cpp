#include "shackle/movement/postures.hpp"

namespace shackle::postures {
namespace {

/// How far the trunk leans into the dash. The chest stays over the feet's place and high enough for a level
/// shot to meet, so a dodge saves nobody but by its timing.
constexpr float dodge_lean_degrees = 34;

}  // namespace

Posture dodging(const Pose& pose, const Body& body) {
  const Vec3 way = forward_of(pose.heading - pose.yaw);
  const Posture running = on_foot(pose, body);
  Posture posture = running;
  posture.hips = up * 0.78F - way * 0.2F;
  posture.belly = {0, dodge_lean_degrees * way.z, -dodge_lean_degrees * way.x};
  posture.chest = posture.belly;
  posture.head = {0, pose.pitch * 0.5F, posture.belly.roll / 3};
  const Transform chest = posture.chest_frame();
  for (std::size_t side = 0; side < 2; ++side) {
    // The leg on the side that it goes to is tucked up, and the other trails from its push.
    const float leading =
        glm::clamp(0.5F + side_sign(side) * (2 * way.x + 0.5F * std::abs(way.z)), 0.0F, 1.0F);
    const Vec3 ankle = way * glm::mix(-0.72F, 0.2F, leading) + up * glm::mix(0.2F, 0.3F, leading);
    posture.legs[side] = {ankle + on_side(side, {0.13F, 0, 0}), on_side(side, {0.35F, 0.2F, -1})};
    posture.feet[side] = {0, glm::mix(-55.0F, -10.0F, leading), 0};
    posture.arms[side].end = chest.to_world(on_side(side, {0.42F, 0, 0})) - way * 0.3F;
  }
  return mix(running, posture, 1 - glm::smoothstep(0.6F, 1.0F, pose.progress));
}

}  // namespace shackle::postures
