#include "shackle/movement/ball.hpp"

#include "shackle/core/ticks.hpp"

namespace shackle {
namespace {

constexpr float stride_radii = 0.4F;
constexpr int most_ball_contacts = 4;
/// Less is rounding, as between two slabs that should be level.
constexpr float slop_metres = 1e-3F;
constexpr float least_floor_normal = 0.7F;

void push_ball(Ball& ball, const BallInput& input, const BallSettings& settings) {
  const Vec3 forward = forward_of(input.yaw);
  const Vec3 right = right_of(input.yaw);
  const Vec2 stick = glm::clamp(input.stick, -1.0F, 1.0F);
  const float speed = glm::dot(ball.velocity, forward);
  const float drive =
      stick.y * speed < 0 ? settings.braking * input.grip_share : settings.acceleration * input.speed_share;
  const float ahead = drive * stick.y - settings.acceleration * speed / settings.top_speed;
  const float aside =
      (settings.steering * stick.x - settings.side_drag * glm::dot(ball.velocity, right)) * input.grip_share;
  const float hold = ball.grounded ? 1 : settings.air_share;
  ball.velocity += ((forward * ahead + right * aside) * hold - up * settings.gravity) * tick_seconds;
  ball.velocity = approach(Vec3{0}, ball.velocity, settings.speed_limit);
}

// The deepest goes first. That lifts the ball clear of the next slab's edge, which it would otherwise trip
// on.
void settle_ball(Ball& ball, const BallSettings& settings, const BallSpace& space, BallKnocks& knocks) {
  for (int round = 0; round < most_ball_contacts; ++round) {
    const std::optional<BallContact> contact = space.deepest(ball.position, ball.radius);
    if (!contact || contact->overlap.depth < slop_metres) return;
    const auto [normal, depth] = contact->overlap;
    const bool floor = normal.y >= least_floor_normal;
    const float closing = glm::dot(contact->velocity - ball.velocity, normal);
    ball.position += normal * depth;
    ball.grounded = ball.grounded || floor;
    if (closing <= 0) continue;
    const float bounce = !floor                                   ? settings.wall_bounce
                         : closing >= settings.least_bounce_speed ? settings.floor_bounce
                                                                  : 0;
    ball.velocity += normal * (closing + std::max(closing * bounce, contact->kick));
    float& hardest = floor ? knocks.floor_speed : knocks.wall_speed;
    hardest = std::max({hardest, closing, contact->kick});
  }
}

}  // namespace

BallKnocks step_ball(Ball& ball, const BallInput& input, const BallSettings& settings,
                     const BallSpace& space) {
  push_ball(ball, input, settings);
  const int strides =
      1 + static_cast<int>(glm::length(ball.velocity) * tick_seconds / (stride_radii * ball.radius));
  BallKnocks knocks;
  ball.grounded = false;
  for (int stride = 0; stride < strides; ++stride) {
    ball.position += ball.velocity * (tick_seconds / static_cast<float>(strides));
    settle_ball(ball, settings, space, knocks);
    ball.velocity = approach(Vec3{0}, ball.velocity, settings.speed_limit);
  }
  return knocks;
}

Rebound rebound(const Ball& ball, const Ball& other, float share, const BallSettings& settings) {
  const Vec3 apart = ball.position - other.position;
  const float depth = ball.radius + other.radius - glm::length(apart);
  if (depth <= 0) return {};
  // Level, so that a large ball never presses a small one into the floor.
  const Vec3 normal = normalized_or(flattened(apart));
  const float closing = std::max(glm::dot(other.velocity - ball.velocity, normal), 0.0F);
  return {normal * std::min(depth * share, stride_radii * ball.radius),
          normal * (closing * (1 + settings.ball_bounce) * share)};
}

}  // namespace shackle
