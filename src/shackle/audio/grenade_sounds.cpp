#include "shackle/audio/grenade_sounds.hpp"

#include <algorithm>

namespace shackle::audio {
namespace {

/// Grenades have no names, so each is taken for the nearest of the frame before, if that is no faster.
constexpr float fastest_grenade_speed = 60;
/// Changes of velocity from one frame to the next, over what falling can explain.
constexpr float softest_bounce_speed = 2;
constexpr float loudest_bounce_speed = 9;
constexpr float most_falling_acceleration = 30;
constexpr float bounce_settling_seconds = 0.12F;
/// A late snapshot also jolts a grenade, but seldom this near to something that it could hit.
constexpr float bounce_reach_metres = 0.8F;

}  // namespace

void GrenadeSounds::update(const Earshot& earshot, float seconds) {
  if (seconds <= 0) return;
  std::vector<Flying> flying;
  for (const SeenGrenade& grenade : earshot.view.grenades) {
    Flying& now = flying.emplace_back(Flying{grenade.position});
    const auto metres_off = [&](const Flying& other) { return glm::distance(other.position, now.position); };
    const auto before = std::ranges::min_element(flying_, {}, metres_off);
    if (before == flying_.end() || metres_off(*before) > fastest_grenade_speed * seconds) continue;
    now.velocity = (now.position - before->position) / seconds;
    now.quiet_seconds = std::max(before->quiet_seconds - seconds, 0.0F);

    const float speed = glm::length(before->velocity);
    const float jolt = glm::distance(now.velocity, before->velocity) - most_falling_acceleration * seconds;
    if (now.quiet_seconds > 0 || std::min(speed, jolt) < softest_bounce_speed) continue;
    const Vec3 ahead = before->position + before->velocity * (seconds + bounce_reach_metres / speed);
    if (!earshot.view.space().ray(before->position, ahead, Blocks::movement)) continue;
    earshot.play_at(earshot.sound(Effect::bounce), now.position + up * 0.3F,
                    fraction_between(0, loudest_bounce_speed, speed));
    now.quiet_seconds = bounce_settling_seconds;
  }
  flying_ = std::move(flying);
}

}  // namespace shackle::audio
