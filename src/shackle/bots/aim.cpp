#include "shackle/bots/aim.hpp"

namespace shackle {
namespace {

constexpr Tick drift_ticks = 18;
constexpr float drift_share_a_tick = 0.12F;
constexpr float upright_error_share = 0.6F;
constexpr float turn_share_a_tick = 0.35F;
constexpr float lost_aim_seconds = 1;

Vec2 turn_between(Vec2 view, Vec2 wanted) { return {wrap_degrees(wanted.x - view.x), wanted.y - view.y}; }

Vec2 random_miss(Random& random) {
  const float sideways = random.bell();
  return {sideways, random.bell() * upright_error_share};
}

}  // namespace

Vec2 Aim::at_enemy(const Situation& at, const Contact& enemy) {
  if (enemy.actor != target_ || at.seconds_since(aimed_) > lost_aim_seconds) {
    target_ = enemy.actor;
    unsettled_ = 1;
    error_ = drift_to_ = random_miss(at.random);
  }
  aimed_ = at.now;
  unsettled_ *= 1 - tick_seconds / at.skill.settle_seconds;
  if (at.every(drift_ticks)) drift_to_ = random_miss(at.random);
  error_ = glm::mix(error_, drift_to_, drift_share_a_tick);

  Vec3 point = enemy.exposed - enemy.velocity * at.skill.tracking_seconds;
  float error_degrees = at.skill.aim_error + at.skill.first_aim_error * unsettled_;
  if (const Weapon* weapon = weapon_in_hand(at.self, at.tables)) {
    error_degrees /= std::sqrt(glm::mix(1.0F, weapon->zoom, at.self.arms.aim));
    if (weapon->bullet_speed > 0) {
      const float seconds = glm::distance(at.eyes, point) / weapon->bullet_speed;
      point += enemy.velocity * seconds + up * (weapon->bullet_gravity * square(seconds) / 2);
    }
  }
  const Vec3 direction = point - at.eyes;
  return Vec2{yaw_of(direction), pitch_of(direction)} + error_ * error_degrees -
         at.self.arms.recoil * at.skill.recoil_control;
}

Vec2 turn_towards(Vec2 view, Vec2 wanted, float turn_speed) {
  const Vec2 turned =
      view + approach(Vec2{0}, turn_between(view, wanted) * turn_share_a_tick, turn_speed * tick_seconds);
  return {wrap_degrees(turned.x), turned.y};
}

float angle_between(Vec2 view, Vec2 wanted) { return glm::length(turn_between(view, wanted)); }

}  // namespace shackle
