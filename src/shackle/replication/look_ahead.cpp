#include "shackle/replication/look_ahead.hpp"

#include <algorithm>

namespace shackle {
namespace {

constexpr float head_half_metres = 0.1F;

/// Moves a head, and lets it slide along the first thing that it meets.
Vec3 carry_eye(Vec3 eye, Vec3 motion, const Space& space) {
  for (int leg = 0; leg < 2; ++leg) {
    const Hit hit = space.sweep(Box::around(eye, Vec3{head_half_metres}), motion);
    eye += motion * hit.fraction;
    if (!hit || hit.inside) break;
    motion *= 1 - hit.fraction;
    motion -= hit.normal * glm::dot(motion, hit.normal);
  }
  return eye;
}

/// How far from its course a body gets by changing its velocity as fast as it can.
Vec3 swerve(Vec3 change, float acceleration, float seconds) {
  const float changing = std::min(seconds, glm::length(change) / acceleration);
  return normalized_or(change) * (acceleration * changing * (seconds - changing / 2));
}

/// The most that a body rises within some time of having that upward speed.
float rise_within(float seconds, float speed, float gravity) {
  const float rising = std::clamp(speed / gravity, 0.0F, seconds);
  return rising * (speed - gravity * rising / 2);
}

}  // namespace

LookAhead::LookAhead(const Character& character, float seconds, const Tables& tables, const Space& space)
    : now_(eye_position(character.mover, tables.body)) {
  const Mover& mover = character.mover;
  const MoveSettings& movement = tables.movement;
  const auto limited = [&](Vec3 way) { return approach(Vec3{0}, way, tables.fog.swerve_metres); };
  const float stoop = tables.body.height - tables.body.crouched_height;
  const float standing_up = character.standing() ? stoop * mover.crouch : 0;
  const float top_speed = character.standing()
                              ? movement.sprint_speed * tables.physiques[character.physique].speed_share
                              : movement.crawl_speed;

  const Vec3 velocity = flattened(mover.velocity);
  const Vec3 course = (is_dropping(mover.move) ? mover.velocity : velocity) * seconds;
  coasting_ = carry_eye(now_, course, space);
  for (std::size_t way = 0; way < ring_.size(); ++way) {
    const Vec3 wish =
        forward_of(360 * static_cast<float>(way) / static_cast<float>(ring_.size())) * top_speed;
    const Vec3 turn = swerve(wish - velocity, movement.acceleration, seconds);
    ring_[way] = carry_eye(now_, course + limited(turn + up * standing_up), space);
  }

  const bool may_jump = character.standing() && (mover.grounded || mover.ticks_to_jump > 0);
  const float launch = may_jump ? jump_speed(tables.body, movement) : mover.velocity.y;
  const float rise = is_climbing(mover.move) ? movement.parkour.vault_rise_speed * seconds
                                             : rise_within(seconds, launch, movement.gravity);
  const float fall = mover.grounded ? 0 : seconds * (movement.gravity * seconds / 2 - mover.velocity.y);
  highest_ = carry_eye(coasting_, limited(up * (standing_up + rise)), space);
  lowest_ = carry_eye(coasting_, -up * std::max(fall, stoop * (1 - mover.crouch)), space);
}

LookAhead::Eyes LookAhead::towards(Vec3 target) const {
  const Vec3 ahead = flattened(target - now_);
  const Vec3 aside = glm::cross(ahead, up);
  const auto [left, right] =
      std::ranges::minmax(ring_, {}, [&](Vec3 eye) { return glm::dot(eye - now_, aside); });
  const Vec3 nearest = std::ranges::max(ring_, {}, [&](Vec3 eye) { return glm::dot(eye - now_, ahead); });
  Eyes eyes;
  for (const Vec3 eye : {highest_, left, right, nearest, coasting_, lowest_}) eyes.push_back(eye);
  return eyes;
}

}  // namespace shackle
