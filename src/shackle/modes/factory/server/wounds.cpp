// Damage to enemies and turrets, and enemies' deaths.

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {

void hurt_enemy(Run& run, Enemy& enemy, float damage, ActorId by) {
  const bool is_boss = enemy.handle == run.boss.handle;
  if (enemy.health <= 0 || (is_boss && run.now() < enemy.risen)) return;
  damage = std::min(damage / (run.frenzy() ? run.settings.frenzy.toughness_share : 1), enemy.health);
  enemy.health -= damage;
  enemy.shot_by = by;
  run.entity(enemy).health = enemy.health / enemy.stats.health;
  (by ? run.tally.blaster_damage : run.tally.turret_damage) += damage;
  if (by) run.world[by].score.damage += damage;
  if (is_boss) wound_boss(run, damage, by);
}

void hurt_turret(Run& run, Turret& turret, float damage) {
  const float most = run.level_of(run.state.turrets[run.turrets.place_of(turret)]).health;
  turret.health = glm::clamp(turret.health - damage, 0.0F, most);
  run.entity(turret).health = turret.health / most;
}

void land_blaster_hits(Run& run) {
  World& world = run.world;
  for (const Event& event : world.events) {
    if (const auto* shot = event.as<ShotEvent>())
      run.make_noise(shot->from, run.settings.spawning.noise.blaster);
  }
  for (const EntityHit& hit : world.entity_hits) {
    Enemy* const enemy = run.enemies.find(hit.target);
    if (enemy == nullptr) continue;
    hurt_enemy(run, *enemy, hit.damage, hit.by);
    world.announce(effect(Effect::enemy_hit, enemy->kind, hit.position, hit.position, hit.damage, hit.by));
    // It knows where that came from, however far away.
    if (!enemy->board.has(key(Fact::in_sight))) {
      const ai::SenseSettings& senses = run.kind_of(*enemy).senses;
      enemy->board.set(key(Fact::guess), world[hit.by].mover.position, to_ticks(senses.guess_seconds));
    }
  }
}

void burn_enemies(Run& run) {
  for (Enemy& enemy : run.enemies) {
    if (run.now() < enemy.burn_ends) hurt_enemy(run, enemy, enemy.burn_per_second * tick_seconds);
  }
}

void bury_enemies(Run& run) {
  run.enemies.remove_if([&](const Enemy& enemy) {
    if (enemy.health > 0) return false;
    const Entity self = run.entity(enemy);
    if (enemy.day > 0)
      run.absences.push_back({enemy.kind, enemy.day, run.in_seconds(run.kind_of(enemy).respawn_seconds)});
    if (enemy.spent) return true;
    ++run.tally.kills;
    if (enemy.shot_by) ++run.world[enemy.shot_by].score.kills;
    run.world.announce(
        effect(Effect::enemy_died, enemy.kind, self.position, self.middle(), 0, enemy.shot_by));
    drop_scrap(run, self.middle(), enemy.stats.scrap);
    return true;
  });
}

}  // namespace shackle::factory
