// What the boss knows, and the two things that only it does.

#include "shackle/modes/factory/server/log_events.hpp"
#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr Tick ticks_per_survey = 6;
constexpr float berth_metres = 4;
constexpr float gauge_steps = 16;

Boss::Wound& wound_now(Run& run) {
  return run.boss.wounds[static_cast<std::size_t>(run.now()) % run.boss.wounds.size()];
}

/// Nothing stands on it, and nothing was wrecked on it lately.
bool is_free(const Run& run, std::size_t point) {
  const Boss::BuildingPoint& use = run.boss.points[point];
  const float clear_metres = run.manual.run.build.radius + run.manual.enemies[run.recipe.boss_turret].radius;
  return !use.turret && run.now() >= use.cooled &&
         std::ranges::none_of(run.state.turrets, [&](const Emplacement& turret) {
           return glm::distance(turret.at, run.layout.arena.building_points[point]) < clear_metres;
         });
}

void survey_points(Run& run, Enemy& boss) {
  const BossBuilding& building = run.settings.boss.building;
  ai::Blackboard& board = boss.board;
  board.forget(key(Fact::point));
  board.forget(key(Fact::point_metres));
  float nearest = std::numeric_limits<float>::max();
  int own = 0;
  for (std::size_t point = 0; point < run.boss.points.size(); ++point) {
    Boss::BuildingPoint& use = run.boss.points[point];
    if (use.turret && run.enemies.find(use.turret) == nullptr)
      use = {.cooled = run.in_seconds(building.cooling_seconds)};
    if (use.turret) ++own;
    const Vec3 place = run.layout.arena.building_points[point];
    const float metres = glm::distance(place, run.entity(boss).position);
    if (metres >= nearest || !is_free(run, point)) continue;
    nearest = metres;
    board.set(key(Fact::point), place);
    board.set(key(Fact::point_metres), metres);
  }
  board.set(key(Fact::own_turrets), static_cast<float>(own));
  board.set_flag(key(Fact::under_limit), own < building.most);
}

void feel_wounds(Run& run, Enemy& boss) {
  const float threshold = run.settings.boss.desperation.threshold;
  Boss::Wound total;
  for (const Boss::Wound& wound : run.boss.wounds) {
    total.by_turrets += wound.by_turrets;
    total.by_blasters += wound.by_blasters;
    total.galling += wound.galling;
  }
  wound_now(run) = {};
  boss.board.set(key(Fact::turret_harm),
                 fraction_between(0, total.by_turrets + total.by_blasters + 1, total.by_turrets));
  if (run.boss.pent_up == 0 && total.galling > threshold) run.boss.pent_up = total.galling;
  boss.board.set_flag(key(Fact::desperate), run.boss.pent_up > 0);
  run.state.desperation =
      run.boss.pent_up > 0 ? 1 : std::floor(total.galling / threshold * gauge_steps) / gauge_steps;
}

}  // namespace

void summon_boss(Run& run) {
  const Arena& arena = run.layout.arena;
  const BossSettings& settings = run.settings.boss;
  const Vec3 place =
      run.router_of(run.recipe.boss).nearest(arena.boss.at, berth_metres).value_or(arena.boss.at);
  const Enemy* const boss =
      spawn_enemy(run, run.recipe.boss, {place, arena.boss.yaw}, settings.waking_seconds);
  SHACKLE_ASSERT(boss != nullptr);
  run.boss = {.handle = boss->handle};
  run.boss.points.resize(arena.building_points.size());
  run.boss.wounds.resize(static_cast<std::size_t>(to_ticks(settings.desperation.window_seconds)));
}

void wound_boss(Run& run, float damage, ActorId by) {
  Boss::Wound& wound = wound_now(run);
  (by ? wound.by_blasters : wound.by_turrets) += damage;
  if (run.now() >= run.boss.rested) wound.galling += damage;
  if (!by) return;
  const BossSettings& settings = run.settings.boss;
  run.boss.dented += damage;
  if (run.boss.dented < settings.blaster_damage_a_chip) return;
  run.boss.dented -= settings.blaster_damage_a_chip;
  // Towards whoever shot it, who then need not walk under its guns.
  const Vec3 boss = run.entity(run.boss).position;
  const Vec3 halfway = glm::mix(boss, run.world[by].mover.position, 0.5F);
  drop_scrap(run, run.floor_router().nearest(halfway, berth_metres).value_or(boss) + up, settings.chip_scrap);
}

void direct_boss(Run& run, Enemy& boss, ai::Agent& agent) {
  feel_wounds(run, boss);
  // Also between two tasks, so that it never chooses on what has just stopped being true.
  const ai::StateRun::Path& path = run.boss.mind.path;
  if (run.now() % ticks_per_survey == 0 || path.empty() || run.boss.mind.task_began == run.now()) {
    use_senses(run, boss);
    scan_turrets(run, boss, true);
    survey_points(run, boss);
  }
  run.recipe.boss_tree.tick(run.boss.mind, boss.board, agent);
  if (path.size() < 2 || std::exchange(run.boss.announced, path[1].state) == path[1].state) return;
  run.world.announce(game_event(BossState{run.recipe.boss_tree.states().name(path[1].state)}));
}

ai::TaskStatus build_sentry(Run& run, Enemy& boss, Vec3 point, Tick ticks) {
  const std::vector<Vec3>& points = run.layout.arena.building_points;
  const auto index = static_cast<std::size_t>(std::ranges::find(points, point) - points.begin());
  if (index == points.size() || !is_free(run, index)) return ai::TaskStatus::failure;
  boss.act = Act::building;
  if (ticks < to_ticks(run.settings.boss.building.seconds)) return ai::TaskStatus::running;
  const Enemy* const sentry = spawn_enemy(run, run.recipe.boss_turret, {point, run.entity(boss).yaw},
                                          run.settings.spawning.rising_seconds);
  if (sentry == nullptr) return ai::TaskStatus::failure;
  run.boss.points[index].turret = sentry->handle;
  survey_points(run, boss);
  return ai::TaskStatus::success;
}

ai::TaskStatus overload(Run& run, Enemy& boss, Tick ticks) {
  const DesperationSettings& settings = run.settings.boss.desperation;
  const Entity& self = run.entity(boss);
  boss.act = Act::overloading;
  if (ticks == 0)
    run.world.announce(effect(Effect::overload_began, boss.kind, self.position,
                              {settings.warning_seconds, 0, 0}, settings.radius));
  if (ticks < to_ticks(settings.warning_seconds)) return ai::TaskStatus::running;

  const Blast blast{self.middle(), settings.radius,
                    std::exchange(run.boss.pent_up, 0) * settings.release_share, settings.edge_share,
                    settings.turret_share};
  set_off(run, blast);
  for (Enemy& other : run.enemies) {
    if (&other == &boss) continue;
    other.health -=
        std::min(blast.damage_to(run.entity(other), run.world.space()) * settings.turret_share, other.health);
    run.entity(other).health = other.health / other.stats.health;
  }
  run.world.announce(
      effect(Effect::overload_burst, boss.kind, self.position, self.position, settings.radius));
  run.boss.rested = run.in_seconds(settings.rest_seconds);
  for (Boss::Wound& wound : run.boss.wounds) wound.galling = 0;
  boss.board.forget(key(Fact::desperate));
  return ai::TaskStatus::success;
}

}  // namespace shackle::factory
