// What enemies know: the services that write their blackboards.

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

/// Senses that run less often than this miss noises.
constexpr Tick noise_kept_ticks = ticks_per_second;
constexpr Tick ticks_per_footfall = 20;
constexpr float eye_share = 0.75F;

Vec3 eye_of(const Entity& entity) { return entity.position + up * (entity.height * eye_share); }

}  // namespace

void gather_stimuli(Run& run) {
  const World& world = run.world;
  const auto stale =
      std::ranges::lower_bound(run.noise_ticks, run.now() - noise_kept_ticks) - run.noise_ticks.begin();
  run.noises.erase(run.noises.begin(), run.noises.begin() + stale);
  run.noise_ticks.erase(run.noise_ticks.begin(), run.noise_ticks.begin() + stale);

  run.quarry.clear();
  for (const Character& robot : world.characters) {
    if (!robot.standing()) continue;
    const Vec3 middle = body_of(robot, world.tables.body).middle();
    run.quarry.push_back(
        {static_cast<std::uint32_t>(world.id_of(robot).index()), middle, robot.mover.velocity});
    const float brisk = (world.tables.movement.walk_speed + world.tables.movement.sprint_speed) / 2;
    if (run.now() % ticks_per_footfall == 0 && glm::length(map_point(robot.mover.velocity)) > brisk)
      run.make_noise(middle, run.settings.spawning.noise.sprint);
  }
}

std::optional<Entity> body_of(Run& run, const ai::Subject& subject) {
  if (is_robot(subject)) {
    const Character& robot = run.world[ActorId{subject.id}];
    return robot.standing() ? std::optional{body_of(robot, run.world.tables.body)} : std::nullopt;
  }
  const Turret* const turret = run.turrets.find(turret_of(subject));
  return turret != nullptr ? std::optional{run.body_of(*turret)} : std::nullopt;
}

bool must_throw(const Run& run, const Enemy& enemy, const Entity& victim) {
  const NavGrid& grid = run.routers[run.recipe.breeds[enemy.kind.index()].layer].grid();
  return run.kind_of(enemy).attack.throw_range > 0 &&
         std::abs(victim.position.y - run.entity(enemy).position.y) > grid.body().step_height &&
         grid.cell_at(victim.position) == NavGrid::no_cell;
}

bool in_reach(const Run& run, const Enemy& enemy, const Entity& victim, float range_share) {
  const Entity& self = run.entity(enemy);
  const Vec3 offset = victim.position - self.position;
  const Vec2 gap{glm::length(map_point(offset)) - self.radius - victim.radius,
                 std::max(offset.y - self.height, -offset.y - victim.height)};
  const EnemyAttack& attack = run.kind_of(enemy).attack;
  const float range = must_throw(run, enemy, victim) ? attack.throw_range : attack.range;
  if (glm::length(glm::max(gap, 0.0F)) > range * range_share) return false;
  // Its top too, for one who stands on a crate or behind one.
  const LevelSpace space = run.world.space();
  return !space.ray(eye_of(self), victim.middle(), Blocks::shots) ||
         !space.ray(eye_of(self), eye_of(victim), Blocks::shots);
}

void size_up_target(Run& run, Enemy& enemy) {
  ai::Blackboard& board = enemy.board;
  const auto* const target = board.find<ai::Subject>(key(Fact::target));
  const std::optional<Entity> body = target != nullptr ? body_of(run, *target) : std::nullopt;
  board.set_flag(key(Fact::in_range), body && board.has(key(Fact::in_sight)) && in_reach(run, enemy, *body));
  if (!body) {
    for (const Fact fact : {Fact::target, Fact::target_metres, Fact::target_health}) board.forget(key(fact));
    return;
  }
  const Character& robot = run.world[ActorId{target->id}];
  board.set(key(Fact::target_metres), glm::distance(run.entity(enemy).middle(), target->position));
  board.set(key(Fact::target_health), robot.health / most_health(robot, run.world.tables));
}

void use_senses(Run& run, Enemy& enemy) {
  const Entity& self = run.entity(enemy);
  const ai::SenseSettings& senses = run.kind_of(enemy).senses;
  ai::Blackboard& board = enemy.board;
  const bool knew = board.has(key(Fact::target));
  const bool hunts = run.frenzy() || enemy.handle == run.boss.handle;

  const auto heard = std::ranges::lower_bound(run.noise_ticks, std::exchange(enemy.listened, run.now())) -
                     run.noise_ticks.begin();
  const std::span<const ai::Noise> noises{hunts ? run.noises.end() : run.noises.begin() + heard,
                                          run.noises.end()};
  ai::perceive({eye_of(self), self.yaw}, run.quarry, noises, senses, run.world.space(), sense_keys, board);

  if (hunts && !board.has(key(Fact::in_sight)) && !run.quarry.empty()) {
    const auto distance = [&](const ai::Subject& robot) {
      return length_squared(robot.position - self.position);
    };
    board.set(key(Fact::target), std::ranges::min(run.quarry, {}, distance), to_ticks(senses.memory_seconds));
  }
  board.set_flag(key(Fact::frenzy), run.frenzy());
  size_up_target(run, enemy);
  if (!knew && !hunts && board.has(key(Fact::target)))
    run.world.announce(effect(Effect::enemy_alerted, enemy.kind, self.position, self.middle()));
}

// A turret hums and blinks, so it is noticed all round, and not only in the cone.
void scan_turrets(Run& run, Enemy& enemy, bool anywhere) {
  const Vec3 eye = eye_of(run.entity(enemy));
  ai::Blackboard& board = enemy.board;
  float nearest = anywhere ? std::numeric_limits<float>::max() : run.kind_of(enemy).senses.sight_metres;
  for (const Turret& turret : run.turrets) {
    const Entity& body = run.entity(turret);
    const float metres = glm::distance(eye, body.middle());
    if (metres >= nearest || (!anywhere && !run.world.space().sees(eye, eye_of(body)))) continue;
    nearest = metres;
    board.set(key(Fact::turret), subject_of(turret.handle, body),
              to_ticks(run.settings.spawning.turret_memory_seconds));
  }
  const auto* const known = board.find<ai::Subject>(key(Fact::turret));
  const std::optional<Entity> body = known != nullptr ? body_of(run, *known) : std::nullopt;
  board.set_flag(key(Fact::turret_in_range), body && in_reach(run, enemy, *body));
  if (body) return board.set(key(Fact::turret_metres), glm::distance(eye, body->middle()));
  board.forget(key(Fact::turret));
  board.forget(key(Fact::turret_metres));
}

}  // namespace shackle::factory
