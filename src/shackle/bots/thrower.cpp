#include "shackle/bots/thrower.hpp"

#include "shackle/bots/aim.hpp"

namespace shackle {
namespace {

constexpr std::array<float, 7> throw_pitches{-25, -12, -3, 5, 14, 25, 40};
constexpr float rethink_throw_seconds = 4;
constexpr float line_up_seconds = 1;
constexpr float lined_up_degrees = 2;
constexpr float resting_metres = 0.001F;
constexpr float resting_speed = 0.2F;

Vec3 where_it_goes_off(const Situation& at, const Throwable& kind, Vec2 line) {
  const LevelSpace space = at.world.space();
  Ballistic flight{at.eyes, direction_of(line.x, line.y) * kind.speed};
  for (Tick left = to_ticks(kind.fuse_seconds); left > 0; --left) {
    const Vec3 from = flight.position;
    step_grenade(flight, kind, space);
    // Most of a fuse can be spent lying still, and each step is a sweep. A bounce is brief too, but fast.
    if (length_squared(flight.position - from) < square(resting_metres) &&
        length_squared(flight.velocity) < square(resting_speed))
      break;
  }
  return flight.position;
}

}  // namespace

void Thrower::consider(const Situation& at, ItemId grenade, Vec3 target) {
  if (!grenade || !ready(at) || !at.take_search()) return;
  ready_ = at.in_seconds(rethink_throw_seconds);
  if (!at.random.chance(at.skill.grenade_chance)) return;
  const Throwable& kind = *at.tables.items[grenade].throwable;
  const float yaw = yaw_of(target - at.feet) + at.random.bell() * at.skill.aim_error;
  float least_miss = std::max(kind.blast_radius / 2, kind.smoke_radius);
  for (const float pitch : throw_pitches) {
    const Vec3 end = where_it_goes_off(at, kind, {yaw, pitch});
    if (glm::distance(end, target) >= least_miss || at.distance_to(end) < kind.blast_radius) continue;
    least_miss = glm::distance(end, target);
    grenade_ = grenade;
    line_ = {yaw, pitch};
    ends_ = at.in_seconds(line_up_seconds);
  }
}

bool Thrower::steer(const Situation& at, Controls& controls) {
  if (at.now >= ends_) return false;
  controls.look = line_;
  // The arc was tried from this spot.
  controls.heading = Vec2{0};
  if (angle_between({at.self.yaw, at.self.pitch}, line_) < lined_up_degrees) {
    controls.request = ApplyItem{grenade_};
    ends_ = at.now;
  }
  return true;
}

}  // namespace shackle
