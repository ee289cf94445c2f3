// How enemies get about: ways, crowds and turrets that are in the way.

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr Tick waypoint_ticks = 15;
constexpr float waypoint_reached_metres = 0.15F;
/// A turret is being pressed on in vain while the enemy stays this near to where it began to.
constexpr float headway_metres = 0.6F;
constexpr float immovable_mass = 1e6F;
/// `GridRouter::slide` takes less than a cell.
constexpr float longest_step_metres = 0.9F * NavGrid::cell_metres;
constexpr float climb_metres_a_tick = 0.06F;

Vec2 overlap_with(const Entity& turret, const Entity& self, Vec3 at) {
  const Vec2 offset = map_point(at - turret.position);
  const float touching = turret.radius + self.radius;
  if (length_squared(offset) >= square(touching) || std::abs(at.y - turret.position.y) >= turret.height)
    return Vec2{0};
  return normalized_or(offset, Vec2{1, 0}) * (touching - glm::length(offset));
}

/// Where the motion takes it. A turret turns it aside, and is returned.
std::pair<Vec3, const Turret*> step_past_turrets(Run& run, const Enemy& enemy, Vec2 motion) {
  const Entity& self = run.entity(enemy);
  const GridRouter& router = run.router_of(enemy.kind);
  const auto slide = [&](Vec2 by) {
    return router.slide(self.position, approach(Vec2{0}, by, longest_step_metres));
  };
  const Vec3 free = slide(motion);
  if (!router.near_toll(free)) return {free, nullptr};

  const Turret* touched = nullptr;
  for (const Turret& turret : run.turrets) {
    const Vec2 out = overlap_with(run.body_of(turret), self, free);
    if (out == Vec2{0}) continue;
    motion += out;
    touched = &turret;
  }
  if (touched == nullptr) return {free, nullptr};
  // Turned aside by one, it must not get deeper into another, or a crowd would squeeze it through.
  const Vec3 aside = slide(motion);
  const bool wedged = std::ranges::any_of(run.turrets, [&](const Turret& turret) {
    const float depth = glm::length(overlap_with(run.body_of(turret), self, aside));
    return depth > std::max(glm::length(overlap_with(run.body_of(turret), self, self.position)), 4 * skin);
  });
  return {wedged ? self.position : aside, touched};
}

void notice_blockage(Run& run, Enemy& enemy, const Turret* touched) {
  const Vec3 position = run.entity(enemy).position;
  if (enemy.motion == Vec2{0} || glm::distance(position, enemy.pressed_from) > headway_metres)
    enemy.pressed_ticks = 0;
  if (touched == nullptr || enemy.motion == Vec2{0}) return;
  if (enemy.pressed_ticks++ == 0) enemy.pressed_from = position;
  if (enemy.pressed_ticks >= to_ticks(run.settings.spawning.blocked_seconds))
    enemy.board.set(key(Fact::blockage), subject_of(touched->handle, run.entity(*touched)),
                    to_ticks(run.settings.spawning.blockage_memory_seconds));
}

void show(const Run& run, const Enemy& enemy) {
  Entity& self = run.entity(enemy);
  const float wanted =
      enemy.facing.value_or(enemy.motion == Vec2{0} ? self.yaw : yaw_of(at_height(enemy.motion, 0)));
  self.yaw = wrap_degrees(self.yaw + approach(0.0F, wrap_degrees(wanted - self.yaw),
                                              run.kind_of(enemy).turn_speed * tick_seconds));
  self.act = static_cast<std::uint8_t>(enemy.act);
  const auto bit = [](Mark mark, bool on) { return on ? static_cast<unsigned>(mark) : 0U; };
  self.marks = static_cast<std::uint8_t>(
      bit(Mark::burning, run.now() < enemy.burn_ends) | bit(Mark::chilled, run.now() < enemy.chill_ends) |
      bit(Mark::frenzied, run.frenzy()) | bit(Mark::boss, enemy.handle == run.boss.handle));
}

}  // namespace

void mark_obstacles(Run& run) {
  const World& world = run.world;
  const auto is_open = [&](const DoorState& door) { return door.open && !door.moving(run.now()); };
  const auto just_changed = [&](const DoorState& door) {
    return door.arrival > 0 && (door.arrival == run.now() || door.start == run.now() - 1);
  };
  if (!std::exchange(run.obstacles_changed, false) && std::ranges::none_of(world.doors, just_changed)) return;
  for (GridRouter& router : run.routers) {
    router.clear_obstacles();
    for (std::size_t door = 0; door < world.doors.size(); ++door) {
      if (!is_open(world.doors[door])) router.bar(world.collision.doorway(DoorId{door}));
    }
    for (const Emplacement& turret : run.state.turrets) {
      if (turret.at.y + run.manual.run.build.height > router.grid().body().altitude.value_or(turret.at.y))
        router.add_toll({map_point(turret.at), run.manual.run.build.radius},
                        run.settings.spawning.turret_toll_metres);
    }
  }
}

float pace_of(const Run& run, const Enemy& enemy) {
  return (run.frenzy() ? run.settings.frenzy.speed_share : 1) *
         (run.now() < enemy.chill_ends ? enemy.chill_share : 1);
}

bool head_for(Run& run, Enemy& enemy, Vec3 goal, float speed_share) {
  if (enemy.stats.speed == 0) return false;
  const Vec3 position = run.entity(enemy).position;
  const auto reached = [&] {
    return enemy.waypoint && glm::length(map_point(*enemy.waypoint - position)) < waypoint_reached_metres;
  };
  if (run.now() >= enemy.waypoint_expires || reached()) {
    enemy.waypoint = run.router_of(enemy.kind).waypoint(position, goal);
    enemy.waypoint_expires = run.now() + waypoint_ticks;
  }
  if (enemy.waypoint && !reached()) {
    const float metres = enemy.stats.speed * speed_share * pace_of(run, enemy) * tick_seconds;
    enemy.motion = approach(Vec2{0}, map_point(*enemy.waypoint - position), metres);
  }
  return enemy.waypoint.has_value();
}

void move_enemies(Run& run) {
  std::vector<CrowdBody>& bodies = run.crowd_bodies;
  bodies.clear();
  for (const Enemy& enemy : run.enemies) {
    const Entity& self = run.entity(enemy);
    bodies.push_back({self.position, self.radius, self.height,
                      enemy.stats.speed > 0 ? run.kind_of(enemy).mass : immovable_mass, enemy.motion});
  }
  // Robots are never pushed, since their players could not predict it.
  for (const Character& robot : run.world.characters) {
    const Entity body = body_of(robot, run.world.tables.body);
    if (robot.standing()) bodies.push_back({body.position, body.radius, body.height, immovable_mass});
  }
  run.crowd.part(bodies);

  for (std::size_t index = 0; index < run.enemies.size(); ++index) {
    Enemy& enemy = run.enemies[index];
    if (enemy.stats.speed > 0) {
      Vec3& position = run.entity(enemy).position;
      const auto [place, touched] = step_past_turrets(run, enemy, bodies[index].motion);
      position = at_height(map_point(place), approach(position.y, place.y, climb_metres_a_tick));
      notice_blockage(run, enemy, touched);
    }
    show(run, enemy);
  }
}

}  // namespace shackle::factory
