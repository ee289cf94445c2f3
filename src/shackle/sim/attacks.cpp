#include "shackle/sim/shot_trace.hpp"
#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

// A throw is lobbed a little above the crosshair, as an arm would.
constexpr float throw_lift = 0.15F;

// Teammates do not stop each other's shots and blows unless they can be hurt by them.
bool can_be_hit(const World& world, const Character& target, ActorId attacker) {
  if (!target.alive() || target.mover.move == Move::ride || world.id_of(target) == attacker) return false;
  return world.tables.combat.friendly_fire || target.team != world[attacker].team;
}

// Low, middle and high on the axis of the box that a body moves in, so never inside a wall.
std::array<Vec3, 3> points_on(const Character& character, const Body& body) {
  const float height = character.mover.crouched ? body.crouched_height : body.height;
  const Vec3 feet = character.mover.position;
  return {feet + up * (height * 0.1F), feet + up * (height * 0.5F), feet + up * (height * 0.9F)};
}

// Flies a bullet along one stretch, and hurts whoever stops it.
ShotTrace fly_bullet(World& world, const Projectile& bullet, Vec3 to, const Space& space) {
  ShotTrace trace{bullet.flight.position, to, space, world.tables.body};
  ActorId target;
  for (const Character& character : world.characters) {
    if (trace.passes_near(character.mover.position) && can_be_hit(world, character, bullet.owner) &&
        trace.offer(pose_of(character, world.tables))) {
      target = world.id_of(character);
    }
  }
  world.bullet_paths.push_back(
      {bullet.owner, bullet.weapon, bullet.origin, bullet.flight.position, trace.end()});
  if (target) {
    const float damage =
        world.tables.items[bullet.weapon].weapon->damage_at(glm::distance(bullet.origin, trace.end()));
    world.harms.push_back(
        {target, damage, Cause::weapon, bullet.owner, bullet.weapon, *trace.part(), bullet.origin});
  }
  return trace;
}

void shoot(World& world, const Attack& attack, const Space& space) {
  const ItemId item = attack.arms.fired;
  const Weapon& weapon = *world.tables.items[item].weapon;
  world.announce(ShotEvent{attack.actor, item, attack.eye, attack.arms.pellets[0]});
  for (const Vec3 direction : attack.arms.pellets) {
    const Projectile bullet{attack.actor, item, attack.eye, {attack.eye, direction * weapon.bullet_speed}};
    if (weapon.bullet_speed > 0) {
      world.projectiles.add(bullet);
    } else {
      world.announce(
          fly_bullet(world, bullet, attack.eye + direction * weapon.range, space).impact(attack.actor, item));
    }
  }
}

// Hits the nearest body in front that an arm could get to: bars stop a fist, though not a bullet.
void strike(World& world, const Attack& attack, const Space& space) {
  const CombatSettings& combat = world.tables.combat;
  ActorId target;
  float nearest = combat.blow_reach;
  for (const Character& character : world.characters) {
    if (!can_be_hit(world, character, attack.actor)) continue;
    for (const Vec3 point : points_on(character, world.tables.body)) {
      const float distance = glm::distance(attack.eye, point);
      const bool in_front = glm::dot(point - attack.eye, attack.arms.direction) >=
                            distance * cos_degrees(combat.blow_half_angle);
      if (distance >= nearest || !in_front || space.ray(attack.eye, point, Blocks::movement | Blocks::shots))
        continue;
      nearest = distance;
      target = world.id_of(character);
    }
  }
  if (target)
    world.harms.push_back(
        {target, combat.blow_damage, Cause::weapon, attack.actor, {}, BodyPart::chest, attack.eye});
}

void throw_grenade(World& world, const Attack& attack) {
  const ItemId item = attack.arms.thrown;
  const Throwable& throwable = *world.tables.items[item].throwable;
  const Vec3 velocity = glm::normalize(attack.arms.direction + up * throw_lift) * throwable.speed;
  world.grenades.add(
      {attack.actor, item, {attack.eye, velocity}, world.tick + to_ticks(throwable.fuse_seconds)});
  world.announce(ThrowEvent{{attack.actor, item, attack.eye}});
}

void go_off(World& world, const Grenade& grenade, const Space& space) {
  const Throwable& throwable = *world.tables.items[grenade.item].throwable;
  const Vec3 centre = grenade.flight.position;
  world.announce(BlastEvent{{grenade.owner, grenade.item, centre}});
  if (throwable.smoke_radius > 0) {
    world.smokes.add(
        {centre, throwable.smoke_radius, world.tick, world.tick + to_ticks(throwable.smoke_seconds)});
  }
  for (const Character& character : world.characters) {
    const ActorId target = world.id_of(character);
    if (target != grenade.owner && !can_be_hit(world, character, grenade.owner)) continue;
    float damage = 0;
    for (const Vec3 point : points_on(character, world.tables.body))
      damage = std::max(damage, blast_damage_at(point, centre, throwable, space));
    if (damage > 0)
      world.harms.push_back(
          {target, damage, Cause::weapon, grenade.owner, grenade.item, BodyPart::chest, centre});
  }
}

}  // namespace

void resolve_attacks(World& world) {
  const LevelSpace space = world.space();
  for (const Attack& attack : world.attacks) {
    if (attack.arms.fired) shoot(world, attack, space);
    if (attack.arms.struck) strike(world, attack, space);
    if (attack.arms.thrown) throw_grenade(world, attack);
  }
}

void fly_projectiles(World& world) {
  const LevelSpace space = world.space();
  world.projectiles.each([&](Handle<Projectile> handle, Projectile& bullet) {
    const Weapon& weapon = *world.tables.items[bullet.weapon].weapon;
    const Ballistic next = bullet.flight.after(tick_seconds, weapon.bullet_gravity);
    const ShotTrace trace = fly_bullet(world, bullet, next.position, space);
    bullet.travelled += glm::distance(bullet.flight.position, next.position);
    bullet.flight = next;
    if (!trace.stopped() && bullet.travelled < weapon.range) return;
    world.announce(trace.impact(bullet.owner, bullet.weapon));
    world.projectiles.remove(handle);
  });
}

void fly_grenades(World& world) {
  const LevelSpace space = world.space();
  world.smokes.each([&](Handle<Smoke> handle, const Smoke& smoke) {
    if (world.tick >= smoke.end) world.smokes.remove(handle);
  });
  world.grenades.each([&](Handle<Grenade> handle, Grenade& grenade) {
    step_grenade(grenade.flight, *world.tables.items[grenade.item].throwable, space);
    if (world.tick < grenade.goes_off) return;
    go_off(world, grenade, space);
    world.grenades.remove(handle);
  });
}

}  // namespace shackle
