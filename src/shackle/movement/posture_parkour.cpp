#include <algorithm>

#include "shackle/movement/postures.hpp"

// A climb's key postures are blended by where the ledge is from the feet, not by time. So the same few serve
// every height, depth and speed, and a leap that catches a ledge at the waist starts part of the way through.

namespace shackle {
namespace {

/// How far ahead the wall is in the key postures: just clear of the body's box.
constexpr float keyed_wall_metres = 0.32F;
/// The most that a head turns from the trunk, and that a slider's legs turn from its aim.
constexpr float neck_degrees = 70;
constexpr float waist_degrees = 80;

/// The grip as the climber has it: +Y is the height still to gain, and +Z how far it is past the edge.
Vec3 grip_from_feet(const Pose& pose, const Body& body) {
  return (pose.grip - pose.position) * rotation_of(pose.heading) * (build::height / body.height);
}

/// From the grip to a palm, in the same frame.
Vec3 palm_from_grip(const Pose& pose, std::size_t side) {
  return on_side(side, {pose.move == Move::vault ? 0.17F : 0.25F, 0.04F, -0.03F});
}

/// An angle up to `limit`. Past that it unwinds to none at half a turn, so that it never jumps sides.
float comfortable_turn(float degrees, float limit) {
  const float turn = wrap_degrees(degrees);
  return glm::clamp(turn, -limit, limit) * fraction_between(180, 135, std::abs(turn));
}

Posture moved_back(Posture posture, float metres) {
  posture.hips.z += metres;
  for (Reach& leg : posture.legs) leg.end.z += metres;
  return posture;
}

/// Turns a climber along its way and its head to the view, and takes its hands to the ledge.
Posture gripping(Posture posture, const Pose& pose, const Body& body) {
  posture.facing = wrap_degrees(pose.heading - pose.yaw);
  posture.head.yaw = comfortable_turn(-posture.facing, neck_degrees);
  posture.head.pitch += pose.pitch * 0.4F;
  const Transform chest = posture.chest_frame();
  for (std::size_t side = 0; side < 2; ++side) {
    const Vec3 shoulder = chest.to_world(on_side(side, girth_of(pose.physique).right_shoulder()));
    const Vec3 hold = grip_from_feet(pose, body) + palm_from_grip(pose, side);
    Vec3& palm = posture.arms[side].end;
    palm = glm::mix(palm, approach(shoulder, hold, 2 * build::arm_bone), hold_on_ledge(pose, side, body));
  }
  return posture;
}

constexpr std::array elbows_out{Reach{{}, {-1, -0.2F, 0.7F}}, Reach{{}, {1, -0.2F, 0.7F}}};

// A vault dives at the ledge, plants both hands, swings its legs through on the right over the left hand, and
// runs out of the landing.
constexpr Posture vault_spring{
    .hips = {0, 0.84F, 0.14F},
    .belly = {0, -24, 0},
    .chest = {0, -36, 0},
    .head = {0, -10, 0},
    .legs = {{{{-0.14F, 0.36F, 0.3F}, {-0.5F, 0, -1}}, {{0.12F, 0.16F, 0.55F}, {0.2F, -0.3F, -1}}}},
    .feet = {{{0, -35, 0}, {0, -60, 0}}},
    .arms = elbows_out};
constexpr Posture vault_plant{
    .hips = {0.06F, 0.38F, 0.14F},
    .belly = {-15, -66, 0},
    .chest = {0, -74, 0},
    .head = {0, -20, 0},
    .legs = {{{{0.12F, 0.16F, 0.5F}, {0.7F, 0, -1}}, {{0.4F, 0.26F, 0.5F}, {0.8F, 0.2F, -1}}}},
    .feet = {{{0, -60, 0}, {-15, -60, 0}}},
    .arms = elbows_out};
constexpr Posture vault_swing{
    .hips = {0.13F, 0.24F, -0.04F},
    .belly = {-12, 14, 46},
    .chest = {-8, -4, 34},
    .head = {0, -8, 10},
    .legs = {{{{0.2F, 0.13F, -0.76F}, {0, 1, -0.3F}}, {{0.42F, 0.22F, -0.48F}, {0.1F, 1, -0.3F}}}},
    .feet = {{{0, 35, 20}, {-10, 10, 25}}},
    .arms = {{{{-0.45F, 0.25F, 0.3F}, {-1, 0, 0.5F}}, {{0.45F, 0.85F, -0.2F}, {0.5F, -1, 0.5F}}}}};
constexpr Posture vault_landing{
    .hips = {0, 0.72F, -0.05F},
    .belly = {0, -6, 4},
    .chest = {8, -18, 0},
    .head = {0, -6, 0},
    .legs = {{{{-0.11F, 0.1F, -0.4F}, {-0.1F, 0.3F, -1}}, {{0.14F, 0.24F, 0.1F}, {0.15F, 0, -1}}}},
    .feet = {{{0, 8, 0}, {0, -35, 0}}},
    .arms = {{{{-0.52F, 0.92F, 0.1F}, {-0.4F, -0.3F, 1}}, {{0.42F, 1.02F, -0.46F}, {0.6F, -1, 0.5F}}}}};

// A mantle hangs with a foot on the wall, pulls its chest to the ledge, presses its arms straight, and gets a
// foot on top. Knees turn out, because the wall is where they would go.
constexpr Posture mantle_hang{
    .hips = {0, 0.9F, 0.08F},
    .belly = {0, -8, 0},
    .chest = {0, -2, 0},
    .head = {0, 22, 0},
    .legs = {{{{-0.16F, 0.4F, -0.12F}, {-1, 0.3F, -0.55F}}, {{0.12F, 0.12F, 0.1F}, {0.3F, 0, -1}}}},
    .feet = {{{10, 35, 0}, {0, -40, 0}}},
    .arms = {{{{}, {-1, -0.8F, 0.2F}}, {{}, {1, -0.8F, 0.2F}}}}};
constexpr Posture mantle_pull{
    .hips = {0, 0.76F, 0.12F},
    .belly = {0, -14, -4},
    .chest = {0, -24, 3},
    .head = {0, 0, 0},
    .legs = {{{{-0.14F, 0.02F, -0.1F}, {-0.6F, 0, -1}}, {{0.17F, 0.3F, -0.12F}, {1, 0.3F, -0.55F}}}},
    .feet = {{{0, -10, 0}, {-10, 35, 0}}},
    .arms = elbows_out};
constexpr Posture mantle_press{
    .hips = {0, 0.54F, 0.06F},
    .belly = {0, -32, 5},
    .chest = {0, -46, -3},
    .head = {0, -14, 0},
    .legs = {{{{-0.24F, 0.12F, -0.1F}, {-1, 0.6F, -0.4F}}, {{0.13F, -0.24F, -0.06F}, {0.6F, 0, -1}}}},
    .feet = {{{15, 30, 0}, {0, -30, 0}}},
    .arms = elbows_out};
constexpr Posture mantle_top{
    .hips = {0, 0.35F, 0.04F},
    .belly = {0, -56, -6},
    .chest = {0, -68, 0},
    .head = {0, -18, 0},
    .legs = {{{{-0.34F, 0.1F, -0.2F}, {-0.7F, 1, -0.6F}}, {{0.14F, -0.32F, 0.1F}, {0.5F, 0, -1}}}},
    .feet = {{{15, 0, 0}, {0, -55, 0}}},
    .arms = elbows_out};

}  // namespace

Vec3 handhold(const Pose& pose, std::size_t side, const Body& body) {
  return pose.grip + rotation_of(pose.heading) * palm_from_grip(pose, side) * (body.height / build::height);
}

float hold_on_ledge(const Pose& pose, std::size_t side, const Body& body) {
  if (!is_climbing(pose.move)) return 0;
  float lets_go_metres = -0.1F;
  if (pose.move == Move::vault) lets_go_metres = side == 0 ? 0.3F : -0.25F;
  return 1 - glm::smoothstep(lets_go_metres, lets_go_metres + 0.4F, grip_from_feet(pose, body).z);
}

namespace postures {

Posture vaulting(const Pose& pose, const Body& body) {
  const Vec3 grip = grip_from_feet(pose, body);
  const float across = glm::smoothstep(-0.42F, 0.3F, grip.z);
  const Posture low = mix(vault_spring, vault_landing, across);
  const Posture high = mix(vault_plant, vault_swing, across);
  const float upright = std::max(glm::smoothstep(0.0F, 0.9F, grip.y), glm::smoothstep(0.5F, 2.1F, grip.z));
  return gripping(mix(high, low, upright), pose, body);
}

Posture mantling(const Pose& pose, const Body& body) {
  const Vec3 grip = grip_from_feet(pose, body);
  Posture posture = mix(mantle_hang, mantle_pull, fraction_between(1.65F, 1.05F, grip.y));
  posture = mix(posture, mantle_press, fraction_between(1.05F, 0.5F, grip.y));
  posture = mix(posture, mantle_top, fraction_between(0.5F, 0, grip.y));
  // The figure stays with the wall while the body's box moves on over it.
  posture = moved_back(posture, glm::clamp(grip.z + keyed_wall_metres, -0.15F, 0.3F));

  const float stepped =
      glm::smoothstep(-keyed_wall_metres, keyed_wall_metres, grip.z) * fraction_between(0.5F, 0.2F, grip.y);
  const Posture on_top = on_foot({.crouch = 1, .physique = pose.physique}, body);
  posture = mix(posture, on_top, stepped);
  // The trailing leg comes up before it comes forward, or it would cut the corner.
  const float lifted = fraction_between(0, 0.5F, stepped);
  Reach& trailing = posture.legs[1];
  trailing.end.y = glm::mix(trailing.end.y, build::ankle_height + 0.1F * arch(stepped), lifted);
  trailing.bend = glm::mix(trailing.bend, Vec3{0.6F, 0.6F, -1}, arch(stepped));
  return gripping(posture, pose, body);
}

Posture sliding(const Pose& pose) {
  const float twist = comfortable_turn(pose.heading - pose.yaw, waist_degrees);
  const Mat3 way = rotation_of(twist);
  // It sits up to use its hands, which keeps its head where its shots leave from, and again as it ends.
  const float lying = pose.hands == Hands::empty ? 1 - glm::smoothstep(0.75F, 1.0F, pose.progress) : 0;
  Posture posture;
  posture.hips = way * Vec3{0, 0.19F, -0.1F};
  posture.belly = {twist, 42 + 18 * lying, 6};
  posture.chest = {twist / 2 + 18 * lying, 18 + 26 * lying, 6 * lying};
  posture.head = {0, pose.pitch * 0.5F, 0};
  posture.legs = {Reach{way * Vec3{-0.02F, 0.1F, -0.36F}, way * Vec3{-1, 0.25F, -0.4F}},
                  Reach{way * Vec3{0.15F, 0.13F, -0.9F}, way * Vec3{0.1F, 1, 0}}};
  posture.feet = {Turn{twist - 50, 0, 55}, Turn{twist, 50, 0}};
  posture.arms = {Reach{way * Vec3{-0.46F, 0.07F, 0.42F}, way * Vec3{-1, 0.3F, 0.6F}},
                  Reach{way * Vec3{0.42F, 0.62F, -0.32F}, way * Vec3{1, -0.6F, 0.3F}}};
  return posture;
}

Posture wall_hopping(const Pose& pose) {
  Posture posture;
  posture.hips = {0, 0.92F, 0.12F};
  posture.belly = {-8, 4, 0};
  posture.chest = {10, -6, 0};
  posture.head = {0, 18 + pose.pitch * 0.5F, 0};
  posture.legs = {Reach{{-0.14F, 0.6F, -0.17F}, {-0.45F, 0.8F, -1}},
                  Reach{{0.12F, 0.14F, 0.3F}, {0.1F, 0, -1}}};
  posture.feet = {Turn{0, 50, 0}, Turn{0, -65, 0}};
  posture.arms = {Reach{{-0.36F, 1.55F, -0.22F}, {-0.6F, -1, 0}},
                  Reach{{0.22F, 1.96F, -0.16F}, {1, -0.3F, 0}}};
  return posture;
}

}  // namespace postures
}  // namespace shackle
