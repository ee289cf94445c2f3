#include "shackle/movement/posture.hpp"

#include <algorithm>

namespace shackle {
namespace {

/// Below this speed the steps shrink to nothing, so that a figure that stops brings its feet together.
constexpr float full_step_speed = 0.75F;

/// Rises from 0 to 1 and falls back as `t` goes from 0 to 1.
float arch(float t) { return sin_degrees(180 * glm::clamp(t, 0.0F, 1.0F)); }

/// A pose's travel over the ground, in the figure's own frame.
struct Travel {
  Vec3 direction{0};
  float speed = 0;
  float stepping = 0;  ///< From 0, still, to 1.
  float running = 0;
};

Travel travel_of(const Pose& pose) {
  const Vec3 velocity = at_height(pose.velocity, 0) * rotation_of(pose.yaw);
  const float speed = glm::length(velocity);
  return {normalized_or(velocity), speed, fraction_between(0, full_step_speed, speed),
          fraction_between(1.5F, 6.5F, speed)};
}

struct Footfall {
  float ahead = 0;
  float lift = 0;
  float pitch = 0;
};

/// One foot's cycle. While it is down it goes back at exactly the ground's speed; the faster the figure, the
/// smaller the share of the cycle that a leg is long enough for, and a walk becomes a run by itself.
Footfall footfall(float phase, float cycle_metres, float reach, float clearance) {
  const float down_share = std::min(0.55F, 2 * reach / cycle_metres);
  const float half_step = down_share * cycle_metres / 2;
  if (phase < down_share) return {half_step - phase * cycle_metres, 0, 0};
  const float swing = fraction_between(down_share, 1, phase);
  // The foot carries on backwards as it leaves the ground, and reaches past where it will land.
  const float follow_through = clearance * 0.7F * sin_degrees(360 * swing);
  return {-half_step * cos_degrees(180 * swing) - follow_through, clearance * arch(std::sqrt(swing)),
          -55 * arch(swing) * (1 - swing) * (1 + 3 * clearance)};
}

void step_legs(Posture& posture, const Pose& pose, const Travel& travel, float scale) {
  const float reach = glm::mix(0.36F, 0.27F, pose.crouch);
  const float clearance = glm::mix(0.09F + 0.24F * travel.running, 0.08F, pose.crouch);
  const Mat3 hips_turn = rotation_of(posture.belly.yaw);
  for (std::size_t side = 0; side < 2; ++side) {
    const float phase = glm::fract(pose.stride + 0.5F * static_cast<float>(side));
    const Footfall fall = footfall(phase, stride_metres(travel.speed) / scale, reach, clearance);
    const float resting = 1 - travel.stepping;
    Vec3 ankle = on_side(side, {0.1F + 0.05F * resting + 0.04F * pose.crouch, build::ankle_height, 0});
    ankle.z = side_sign(side) * 0.07F * resting;
    const Vec3 step = (travel.direction * fall.ahead + up * fall.lift) * travel.stepping;
    posture.legs[side] = {hips_turn * ankle + step, hips_turn * on_side(side, {0.2F, 0.2F, -1})};
    posture.feet[side] = {posture.belly.yaw - side_sign(side) * 12 * resting,
                          fall.pitch * travel.stepping * -travel.direction.z, 0};
  }
}

/// Turns the hips along the line of travel, whichever end of it is nearer, so that legs never cross.
float hip_twist(const Travel& travel) {
  const float onwards = glm::clamp((0.35F - travel.direction.z) * 4, -1.0F, 1.0F);
  return -65 * travel.direction.x * onwards * travel.stepping;
}

Posture on_foot(const Pose& pose, const Body& body) {
  const float scale = body.height / build::height;
  const Travel travel = travel_of(pose);
  const float lean = 11 * travel.running * travel.direction.z;
  const float sway = cos_degrees(360 * pose.stride) * travel.stepping;
  Posture posture;
  posture.belly = {hip_twist(travel), glm::mix(lean * 0.5F, -24.0F, pose.crouch), 0};
  posture.chest = {posture.belly.yaw * 0.2F + 7 * sway,
                   glm::mix(lean + pose.pitch * 0.3F, pose.pitch * 0.15F - 38, pose.crouch), 0};
  posture.head = {0, pose.pitch * 0.7F, 0};

  const float bounce = 0.02F * (1 + sin_degrees(720 * pose.stride + 20));
  const Vec3 standing{0, 0.91F - travel.stepping * (0.075F + bounce), 0};
  const Vec3 neck = posture.neck();
  const Vec3 crouched{-neck.x * 0.7F, body.crouched_height / scale - build::head - neck.y, -neck.z * 0.65F};
  posture.hips = glm::mix(standing, crouched, pose.crouch);
  step_legs(posture, pose, travel, scale);

  const Transform chest = posture.chest_frame();
  const float effort = std::max(travel.running, pose.crouch * 0.7F);
  for (std::size_t side = 0; side < 2; ++side) {
    const float swing = side_sign(side) * sway * (0.12F + 0.16F * travel.running);
    const Vec3 palm{0.29F - 0.05F * effort, -0.24F + (0.24F + 0.4F * swing) * effort,
                    -0.05F - 0.12F * effort - swing};
    posture.arms[side] = {chest.to_world(on_side(side, palm)), on_side(side, {0.3F, -0.3F, 1})};
  }
  return posture;
}

Posture in_the_air(const Pose& pose, const Body& body) {
  Pose still = pose;
  still.velocity = Vec2{0};
  Posture posture = on_foot(still, body);
  const float tuck = 1 - pose.crouch;
  posture.legs[0].end += Vec3{0, 0.3F, -0.14F} * tuck;
  posture.legs[1].end += Vec3{0, 0.2F, 0.2F} * tuck;
  posture.feet = {Turn{0, -15, 0}, Turn{0, -45 * tuck, 0}};
  for (std::size_t side = 0; side < 2; ++side) posture.arms[side].end += on_side(side, {0.15F, 0.22F, -0.1F});
  return posture;
}

Posture crawling(const Pose& pose) {
  const Travel travel = travel_of(pose);
  const float sway = sin_degrees(720 * pose.stride) * travel.stepping;
  Posture posture;
  posture.hips = {0, 0.45F, 0.25F};
  posture.belly = {4 * sway, -80, 0};
  posture.chest = {-6 * sway, -84, 0};
  posture.head = {0, pose.pitch * 0.25F - 40, 8};
  for (std::size_t side = 0; side < 2; ++side) {
    // Hands and knees take two short paces to a stride, each with the opposite limb.
    const float phase = glm::fract(2 * pose.stride + 0.5F * static_cast<float>(side));
    const float pace = stride_metres(travel.speed) / 2;
    const Footfall hand = footfall(phase, pace, 0.17F, 0.07F);
    const Footfall knee = footfall(glm::fract(phase + 0.5F), pace, 0.14F, 0.03F);
    const auto step = [&](const Footfall& fall) {
      return (travel.direction * fall.ahead + up * fall.lift) * travel.stepping;
    };
    posture.arms[side] = {on_side(side, {0.25F, 0.05F, -0.4F}) + step(hand), on_side(side, {0.7F, 0, 1})};
    posture.legs[side] = {on_side(side, {0.13F, 0.15F, 0.72F}) + step(knee), on_side(side, {0.15F, -1, -1})};
    posture.feet[side] = {0, -140, 0};
  }
  return posture;
}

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

Turn mix(const Turn& from, const Turn& to, float t) {
  return {glm::mix(from.yaw, to.yaw, t), glm::mix(from.pitch, to.pitch, t), glm::mix(from.roll, to.roll, t)};
}

Reach mix(const Reach& from, const Reach& to, float t) {
  return {glm::mix(from.end, to.end, t), glm::mix(from.bend, to.bend, t)};
}

}  // namespace

Posture posture_of(const Pose& pose, const Body& body) {
  switch (pose.move) {
    case Move::walk:
    case Move::crouch:
    case Move::slide:
      return with_hands(on_foot(pose, body), pose);
    case Move::air:
    case Move::vault:
    case Move::mantle:
    case Move::wall_hop:
      return with_hands(in_the_air(pose, body), pose);
    case Move::downed:
      return crawling(pose);
    case Move::ride:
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
