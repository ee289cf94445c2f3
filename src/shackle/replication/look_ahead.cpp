#include "shackle/replication/look_ahead.hpp"

#include <algorithm>

namespace shackle {
namespace {

constexpr float head_half_metres = 0.1F;
constexpr float slant = 0.70710678F;
constexpr std::array compass{Vec3{0, 0, -1}, Vec3{-slant, 0, -slant}, Vec3{-1, 0, 0}, Vec3{-slant, 0, slant},
                             Vec3{0, 0, 1},  Vec3{slant, 0, slant},   Vec3{1, 0, 0},  Vec3{slant, 0, -slant}};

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
  std::array<Vec3, ring_ways> dashes{};
  for (std::size_t way = 0; way < ring_ways; ++way) {
    const Vec3 turn = swerve(compass[way] * top_speed - velocity, movement.acceleration, seconds);
    dashes[way] = course + limited(turn + up * standing_up);
  }

  const bool may_jump = character.standing() && (mover.grounded || mover.ticks_to_jump > 0);
  const float launch = may_jump ? jump_speed(tables.body, movement) : mover.velocity.y;
  const float rise = is_climbing(mover.move) ? movement.parkour.vault_rise_speed * seconds
                                             : rise_within(seconds, launch, movement.gravity);
  const float fall = mover.grounded ? 0 : seconds * (movement.gravity * seconds / 2 - mover.velocity.y);
  const Vec3 leap = limited(up * (standing_up + rise));
  const Vec3 duck = -up * std::max(fall, stoop * (1 - mover.crouch));

  const auto place = [&](auto&& carry) {
    coasting_ = carry(now_, course);
    highest_ = carry(coasting_, leap);
    lowest_ = carry(coasting_, duck);
    std::ranges::transform(dashes, ring_.begin(), [&](Vec3 dash) { return carry(now_, dash); });
    bounds_ = {};
    for (const Vec3 eye : {now_, highest_, lowest_}) bounds_.include(eye);
    for (const Vec3 eye : ring_) bounds_.include(eye);
  };
  // In the open, one look at the whole is enough.
  place(std::plus{});
  if (space.overlaps(bounds_.grown(Vec3{head_half_metres + skin})))
    place([&](Vec3 eye, Vec3 motion) { return carry_eye(eye, motion, space); });
}

LookAhead::Eyes LookAhead::towards(Vec3 target) const {
  const Vec3 ahead = flattened(target - now_);
  std::size_t left = 0;
  std::size_t right = 0;
  std::size_t nearest = 0;
  std::array<float, ring_ways> across{};
  std::array<float, ring_ways> along{};
  for (std::size_t way = 0; way < ring_ways; ++way) {
    const Vec3 offset = ring_[way] - now_;
    across[way] = offset.z * ahead.x - offset.x * ahead.z;
    along[way] = offset.x * ahead.x + offset.z * ahead.z;
    left = across[way] < across[left] ? way : left;
    right = across[way] > across[right] ? way : right;
    nearest = along[way] > along[nearest] ? way : nearest;
  }
  return {highest_, ring_[left], ring_[right], ring_[nearest], coasting_, lowest_};
}

}  // namespace shackle
