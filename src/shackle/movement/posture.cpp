#include "shackle/movement/postures.hpp"

namespace shackle {
namespace {

Turn mix(const Turn& from, const Turn& to, float t) {
  return {glm::mix(from.yaw, to.yaw, t), glm::mix(from.pitch, to.pitch, t), glm::mix(from.roll, to.roll, t)};
}

Reach mix(const Reach& from, const Reach& to, float t) {
  return {glm::mix(from.end, to.end, t), glm::mix(from.bend, to.bend, t)};
}

}  // namespace

Posture posture_of(const Pose& pose, const Body& body) {
  using namespace postures;
  switch (pose.move) {
    case Move::walk:
    case Move::crouch:
      return with_hands(on_foot(pose, body), pose);
    case Move::dodge:
      return with_hands(dodging(pose, body), pose);
    case Move::air:
      return with_hands(in_the_air(pose, body), pose);
    case Move::vault:
      return vaulting(pose, body);
    case Move::mantle:
      return mantling(pose, body);
    case Move::slide:
      return with_hands(sliding(pose), pose);
    case Move::wall_hop:
      return with_hands(wall_hopping(pose), pose);
    case Move::downed:
      return crawling(pose);
    case Move::ride:
    case Move::roll:
      return seated();
    case Move::freefall:
      return skydiving(pose);
    case Move::parachute:
      return hanging(pose);
    case Move::dead:
      break;
  }
  return lying_dead();
}

Posture mix(const Posture& from, const Posture& to, float t) {
  Posture posture;
  posture.facing = mix_degrees(from.facing, to.facing, t);
  posture.hips = glm::mix(from.hips, to.hips, t);
  posture.belly = mix(from.belly, to.belly, t);
  posture.chest = mix(from.chest, to.chest, t);
  posture.head = mix(from.head, to.head, t);
  posture.held = mix(from.held, to.held, t);
  for (std::size_t side = 0; side < 2; ++side) {
    posture.legs[side] = mix(from.legs[side], to.legs[side], t);
    posture.feet[side] = mix(from.feet[side], to.feet[side], t);
    posture.arms[side] = mix(from.arms[side], to.arms[side], t);
  }
  return posture;
}

}  // namespace shackle
