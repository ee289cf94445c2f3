#include "shackle/movement/pose.hpp"

namespace shackle {

Pose mix(const Pose& from, const Pose& to, float t) {
  Pose pose = t < 0.5F ? from : to;
  pose.position = glm::mix(from.position, to.position, t);
  pose.velocity = glm::mix(from.velocity, to.velocity, t);
  pose.yaw = wrap_degrees(mix_degrees(from.yaw, to.yaw, t));
  pose.pitch = glm::mix(from.pitch, to.pitch, t);
  pose.stride = glm::fract(mix_degrees(from.stride * 360, to.stride * 360, t) / 360);
  pose.crouch = glm::mix(from.crouch, to.crouch, t);
  pose.aim = glm::mix(from.aim, to.aim, t);
  if (from.hands == to.hands && from.action <= to.action) pose.action = glm::mix(from.action, to.action, t);
  if (from.move == to.move && from.progress <= to.progress)
    pose.progress = glm::mix(from.progress, to.progress, t);
  return pose;
}

}  // namespace shackle
