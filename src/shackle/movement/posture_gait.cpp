#include <algorithm>

#include "shackle/movement/postures.hpp"

namespace shackle::postures {
namespace {

/// Below this speed the steps shrink to nothing, so that a figure that stops brings its feet together.
constexpr float full_step_speed = 0.75F;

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
  const float hip_x = girth_of(pose.physique).right_hip().x;
  const Mat3 hips_turn = rotation_of(posture.belly.yaw);
  for (std::size_t side = 0; side < 2; ++side) {
    const float phase = glm::fract(pose.stride + 0.5F * static_cast<float>(side));
    const Footfall fall = footfall(phase, stride_metres(travel.speed) / scale, reach, clearance);
    const float resting = 1 - travel.stepping;
    Vec3 ankle = on_side(side, {hip_x + 0.05F * resting + 0.04F * pose.crouch, build::ankle_height, 0});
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

}  // namespace

Travel travel_of(const Pose& pose) {
  const Vec3 velocity = at_height(pose.velocity, 0) * rotation_of(pose.yaw);
  const float speed = glm::length(velocity);
  return {normalized_or(velocity), speed, fraction_between(0, full_step_speed, speed),
          fraction_between(1.5F, 6.5F, speed)};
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
  const float shoulder_x = girth_of(pose.physique).right_shoulder().x;
  const float effort = std::max(travel.running, pose.crouch * 0.7F);
  for (std::size_t side = 0; side < 2; ++side) {
    const float swing = side_sign(side) * sway * (0.12F + 0.16F * travel.running);
    const Vec3 palm{shoulder_x + 0.06F - 0.05F * effort, -0.24F + (0.24F + 0.4F * swing) * effort,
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

}  // namespace shackle::postures
