#include "shackle/bots/scramble.hpp"

#include "shackle/bots/rehearsal.hpp"

namespace shackle {
namespace {

constexpr int scramble_directions = 12;
constexpr Tick longest_run_ticks = 4 * ticks_per_second;
constexpr Tick run_up_ticks = 12;
constexpr Tick footing_check_ticks = 6;
constexpr Vec3 footing_reach{0.9F, 0.7F, 0.9F};
// Reaching the ground beats everything but dying of the fall.
constexpr float ground_merit = 1000;

// Running into something is the cue to jump it, or to climb it if the jump comes to that.
Controls run_controls(const Character& self, float yaw, Tick ticks_run, const MoveSettings& settings) {
  Controls controls;
  controls.heading = map_point(forward_of(yaw));
  controls.look = Vec2{yaw, 0};
  if (self.mover.grounded && ticks_run > run_up_ticks &&
      glm::dot(self.mover.velocity, forward_of(yaw)) < settings.walk_speed / 2) {
    controls.press(Button::jump, self);
  }
  return controls;
}

}  // namespace

std::optional<NavPoint> footing_at(const Situation& at, Vec3 feet, Range range) {
  const NavQuery& nav = at.commons.nav;
  const auto point = range == Range::anywhere
                         ? nav.nearest(feet, footing_reach)
                         : nav.nearest_with_way_back(feet, at.self.physique, footing_reach);
  const Vec3 waist = up * (at.tables.body.height / 2);
  if (!point || at.world.collision.fixed().ray(feet + waist, point->position + waist, Blocks::movement))
    return std::nullopt;
  return point;
}

void Scramble::start(const Situation& at, Range range) {
  range_ = range;
  trials_left_ = scramble_directions;
  first_yaw_ = at.random.uniform(-180, 180);
  best_ = {};
}

Scramble::Run Scramble::try_run(const Situation& at, float yaw) const {
  Rehearsal rehearsal{at};
  const Mover& mover = rehearsal.mover();
  float damage = 0;
  Tick ticks = 0;
  bool on_ground = false;
  while (ticks < longest_run_ticks && !on_ground) {
    damage += rehearsal.step(run_controls(rehearsal.self(), yaw, ticks, at.tables.movement)).fall_damage;
    on_ground = ++ticks % footing_check_ticks == 0 && mover.grounded && at.distance_to(mover.position) > 1 &&
                footing_at(at, mover.position, range_);
  }
  const float harm = damage + (damage >= at.self.health ? ground_merit : 0);
  // With no ground in reach, going far and down is the best way to find some.
  const float merit = on_ground
                          ? ground_merit - to_seconds(ticks)
                          : at.random.unit() * at.distance_to(mover.position) + at.feet.y - mover.position.y;
  return {yaw, ticks, merit - harm};
}

void Scramble::steer(const Situation& at, Controls& controls) {
  if (trials_left_ > 0) {
    if (!at.take_search()) return;
    --trials_left_;
    const Run run = try_run(at, first_yaw_ + 360.0F * static_cast<float>(trials_left_) / scramble_directions);
    if (run.merit > best_.merit) best_ = run;
    begins_ = at.now + 1;
    ends_ = begins_ + best_.ticks;
    return;
  }
  controls = run_controls(at.self, best_.yaw, at.now - begins_, at.tables.movement);
}

}  // namespace shackle
