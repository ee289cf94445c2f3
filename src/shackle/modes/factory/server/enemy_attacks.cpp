// What enemies do to robots and turrets.

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr float missile_radius = 0.15F;
constexpr float missile_range_share = 2;
constexpr float muzzle_share = 0.75F;
constexpr float blast_height_metres = 0.5F;

void hurt_robot(Run& run, ActorId robot, float damage, Vec3 from) {
  if (damage > 0)
    run.world.harms.push_back({.target = robot, .damage = damage, .cause = Cause::monster, .from = from});
}

void fire_missiles(Run& run, const Enemy& enemy, const ai::Subject& victim, const Entity& body,
                   float damage) {
  const EnemyAttack& attack = run.kind_of(enemy).attack;
  const Entity& self = run.entity(enemy);
  const Vec3 muzzle = self.position + up * (self.height * muzzle_share);
  const bool hidden = static_cast<bool>(run.world.space().ray(muzzle, body.middle(), Blocks::shots));
  const float flight_seconds = glm::distance(muzzle, body.middle()) / attack.missile_speed;
  const Vec3 way = body.position + up * (body.height * (hidden ? muzzle_share : 0.5F)) +
                   flattened(victim.velocity) * (flight_seconds * attack.lead_share) - muzzle;
  for (int missile = 0; missile < attack.missiles; ++missile) {
    const float aside =
        attack.fan_degrees * (static_cast<float>(missile) - static_cast<float>(attack.missiles - 1) / 2);
    const Entity entity{.family = static_cast<std::uint8_t>(Family::missile),
                        .kind = self.kind,
                        .level = self.level,
                        .position = muzzle,
                        .yaw = wrap_degrees(yaw_of(way) + aside),
                        .pitch = pitch_of(way)};
    run.missiles.add(entity,
                     {.velocity = direction_of(entity.yaw, entity.pitch) * attack.missile_speed,
                      .origin = muzzle,
                      .damage = damage,
                      .ends = run.in_seconds((std::max(attack.range, attack.throw_range) + self.radius) *
                                             missile_range_share / attack.missile_speed)});
  }
}

/// Returns whether it has ended.
bool fly(Run& run, const Missile& missile) {
  Entity& entity = run.entity(missile);
  const Vec3 from = entity.position;
  const Vec3 to = from + missile.velocity * tick_seconds;
  float free = run.world.space().ray(from, to, Blocks::shots).fraction;
  const auto stops = [&](Entity body) {
    body.radius += missile_radius;
    const float share = body.hit_by(from, to).value_or(1);
    return share < std::exchange(free, std::min(free, share));
  };
  Turret* turret = nullptr;
  for (Turret& other : run.turrets) {
    if (stops(run.body_of(other))) turret = &other;
  }
  const Character* robot = nullptr;
  for (const Character& other : run.world.characters) {
    if (other.standing() && stops(body_of(other, run.world.tables.body))) robot = &other;
  }
  const EnemyKindId kind{entity.kind};
  if (robot != nullptr) {
    hurt_robot(run, run.world.id_of(*robot), missile.damage, missile.origin);
  } else if (turret != nullptr) {
    hurt_turret(run, *turret, missile.damage * run.manual.enemies[kind].attack.turret_share);
  }
  entity.position = glm::mix(from, to, free);
  if (free < 1) run.world.announce(effect(Effect::missile_burst, kind, entity.position, entity.position));
  return free < 1 || run.now() >= missile.ends;
}

}  // namespace

float Blast::damage_to(const Entity& body, const Space& space) const {
  const float metres = glm::distance(centre, body.middle()) - body.radius;
  if (metres > radius || (space.ray(centre, body.middle(), Blocks::shots) &&
                          space.ray(centre, body.position + up * body.height, Blocks::shots)))
    return 0;
  return damage * glm::mix(1.0F, edge_share, fraction_between(0, radius, metres));
}

void set_off(Run& run, const Blast& blast) {
  const LevelSpace space = run.world.space();
  for (const Character& robot : run.world.characters) {
    if (robot.standing())
      hurt_robot(run, run.world.id_of(robot), blast.damage_to(body_of(robot, run.world.tables.body), space),
                 blast.centre);
  }
  for (Turret& turret : run.turrets)
    hurt_turret(run, turret, blast.damage_to(run.body_of(turret), space) * blast.turret_share);
  run.make_noise(blast.centre, run.settings.spawning.noise.blast);
}

void release_attack(Run& run, Enemy& enemy, const ai::Subject& victim) {
  const EnemyAttack& attack = run.kind_of(enemy).attack;
  const Entity& self = run.entity(enemy);
  const std::optional<Entity> body = body_of(run, victim);
  if (!body) return;
  const float damage = enemy.stats.damage * (run.frenzy() ? run.settings.frenzy.damage_share : 1);
  if (must_throw(run, enemy, *body)) {
    run.world.announce(effect(Effect::enemy_attacked, enemy.kind, self.middle(), body->middle()));
    return fire_missiles(run, enemy, victim, *body, damage);
  }
  Blast blast{self.middle(), attack.radius, damage, attack.edge_share, attack.turret_share};

  if (attack.style == AttackStyle::slam) {
    const Vec3 low = self.position + up * blast_height_metres;
    const Vec3 ahead = low + forward_of(self.yaw) * (self.radius + attack.range);
    blast.centre = approach(glm::mix(low, ahead, run.world.space().ray(low, ahead, Blocks::shots).fraction),
                            low, missile_radius);
  }
  const bool blasts = attack.style == AttackStyle::slam || attack.style == AttackStyle::explode;
  run.world.announce(effect(Effect::enemy_attacked, enemy.kind, self.middle(),
                            blasts ? blast.centre : body->middle(), blasts ? attack.radius : 0));
  if (blasts) set_off(run, blast);
  if (attack.style == AttackStyle::explode) {
    enemy.health = 0;
    enemy.spent = true;
  }
  if (attack.style == AttackStyle::shoot) fire_missiles(run, enemy, victim, *body, damage);
  if (attack.style != AttackStyle::strike || !in_reach(run, enemy, *body, attack.follow_through_share))
    return;
  if (is_robot(victim)) return hurt_robot(run, ActorId{victim.id}, damage, self.middle());
  hurt_turret(run, *run.turrets.find(turret_of(victim)), damage * attack.turret_share);
}

void fly_missiles(Run& run) {
  run.missiles.remove_if([&](const Missile& missile) { return fly(run, missile); });
}

}  // namespace shackle::factory
