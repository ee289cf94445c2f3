#include "shackle/movement/dodge.hpp"
#include "shackle/sim/rewind.hpp"
#include "shackle/sim/seen_things.hpp"
#include "shackle/sim/shot_trace.hpp"
#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

// A throw is lobbed a little above the crosshair, as an arm would.
constexpr float throw_lift = 0.15F;

// Teammates do not stop each other's shots and blows unless they can be hurt by them.
bool can_be_hit(const World& world, const Character& target, ActorId attacker) {
  if (!target.alive() || target.mover.move == Move::ride || world.id_of(target) == attacker) return false;
  // In the present, whenever the shot is judged: a dodge that was in time on the dodger's screen always
  // works.
  if (is_invulnerable(target.mover, world.tables.movement.dodge)) return false;
  return world.tables.combat.friendly_fire || target.team != world[attacker].team;
}

// Low, middle and high on the axis of the box that a body moves in, so never inside a wall.
std::array<Vec3, 3> points_on(Vec3 feet, bool crouched, const Body& body) {
  const float height = crouched ? body.crouched_height : body.height;
  return {feet + up * (height * 0.1F), feet + up * (height * 0.5F), feet + up * (height * 0.9F)};
}

void report(World& world, const Projectile& bullet, const ShotTrace& trace, ActorId marked,
            const Rewind& rewind) {
  ShotReport report{bullet.owner, *bullet.reported, bullet.origin, trace.end(), bullet.delay_ticks};
  if (const auto rewound = marked ? rewind.pose_of(marked) : std::nullopt)
    report.mark = {marked, *rewound, pose_of(world[marked], world.tables), trace.part().has_value()};
  world.shot_reports.push_back(report);
}

// The entity that now ends the stretch, if any.
EntityHandle offer_entities(const World& world, ShotTrace& trace, const Rewind& rewind) {
  EntityHandle struck;
  world.entities.each([&](EntityHandle handle, const Entity& now) {
    const std::optional<Entity> then = now.radius > 0 ? rewind.entity_of(handle) : std::nullopt;
    if (then && trace.offer(*then)) struck = handle;
  });
  return struck;
}

// Flies a bullet along one stretch, and hurts whoever stops it.
ShotTrace fly_bullet(World& world, const Projectile& bullet, Vec3 to, const Rewind& rewind) {
  const Weapon& weapon = *world.tables.items[bullet.weapon].weapon;
  ShotTrace trace{bullet.flight.position, to, rewind.space(), world.tables.body, weapon.bullet_radius};
  ActorId target;
  ActorId passed;
  for (const Character& character : world.characters) {
    const ActorId actor = world.id_of(character);
    const auto position = rewind.rough_position_of(actor);
    if (!position || !trace.passes_near(*position) || !can_be_hit(world, character, bullet.owner)) continue;
    passed = actor;
    if (const auto pose = rewind.pose_of(actor); pose && trace.offer(*pose)) target = actor;
  }
  const EntityHandle struck = offer_entities(world, trace, rewind);
  if (bullet.reported) report(world, bullet, trace, target ? target : passed, rewind);
  world.bullet_paths.push_back(
      {bullet.owner, bullet.weapon, bullet.origin, bullet.flight.position, trace.end()});
  const float damage = weapon.damage_at(glm::distance(bullet.origin, trace.end())) * bullet.damage_share;
  if (struck) {
    world.entity_hits.push_back({struck, bullet.owner, damage, trace.end()});
  } else if (target) {
    world.harms.push_back(
        {target, damage, Cause::weapon, bullet.owner, bullet.weapon, *trace.part(), bullet.origin});
  }
  return trace;
}

void shoot(World& world, const Attack& attack, const Rewind& rewind) {
  const ItemId item = attack.arms.fired;
  const Weapon& weapon = *world.tables.items[item].weapon;
  world.announce(ShotEvent{attack.actor, item, attack.eye, attack.arms.pellets[0]});
  for (const Vec3 direction : attack.arms.pellets) {
    const Projectile bullet{
        .owner = attack.actor,
        .weapon = item,
        .origin = attack.eye,
        .flight = {attack.eye, direction * weapon.bullet_speed},
        .delay_ticks = is_dodgeable(weapon) ? 0 : attack.delay_ticks,
        .reported =
            attack.reported && direction == attack.arms.pellets[0] ? std::optional{world.tick} : std::nullopt,
        .damage_share = level_of(item, world[attack.actor].upgraded, world.tables.upgrades).damage_share};
    if (weapon.bullet_speed > 0) {
      world.projectiles.add(bullet);
    } else {
      world.announce(fly_bullet(world, bullet, attack.eye + direction * weapon.range, rewind)
                         .impact(attack.actor, item));
    }
  }
}

// Hits the nearest body in front that an arm could get to: bars stop a fist, though not a bullet.
void strike(World& world, const Attack& attack, const Rewind& rewind) {
  const CombatSettings& combat = world.tables.combat;
  ActorId target;
  float nearest = combat.blow_reach;
  for (const Character& character : world.characters) {
    if (!can_be_hit(world, character, attack.actor)) continue;
    const auto position = rewind.rough_position_of(world.id_of(character));
    const bool near =
        position && glm::distance(*position, attack.eye) < nearest + 2 * world.tables.body.height;
    const auto pose = near ? rewind.pose_of(world.id_of(character)) : std::nullopt;
    if (!pose) continue;
    for (const Vec3 point : points_on(pose->position, pose->crouch == 1, world.tables.body)) {
      const float distance = glm::distance(attack.eye, point);
      const bool in_front = glm::dot(point - attack.eye, attack.arms.direction) >=
                            distance * cos_degrees(combat.blow_half_angle);
      if (distance >= nearest || !in_front ||
          rewind.space().ray(attack.eye, point, Blocks::movement | Blocks::shots))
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
    const bool own =
        target == grenade.owner && !is_invulnerable(character.mover, world.tables.movement.dodge);
    if (!own && !can_be_hit(world, character, grenade.owner)) continue;
    float damage = 0;
    for (const Vec3 point : points_on(character.mover.position, character.mover.crouched, world.tables.body))
      damage = std::max(damage, blast_damage_at(point, centre, throwable, space));
    if (damage > 0)
      world.harms.push_back(
          {target, damage, Cause::weapon, grenade.owner, grenade.item, BodyPart::chest, centre});
  }
}

}  // namespace

void resolve_attacks(World& world) {
  for (const Attack& attack : world.attacks) {
    const Rewind rewind{world, attack.delay_ticks};
    if (attack.arms.fired) shoot(world, attack, rewind);
    if (attack.arms.struck) strike(world, attack, rewind);
    if (attack.arms.thrown) throw_grenade(world, attack);
  }
}

void fly_projectiles(World& world) {
  world.projectiles.each([&](Handle<Projectile> handle, Projectile& bullet) {
    const Weapon& weapon = *world.tables.items[bullet.weapon].weapon;
    const Ballistic next = bullet.flight.after(tick_seconds, weapon.bullet_gravity);
    const Rewind rewind{world, bullet.delay_ticks};
    const ShotTrace trace = fly_bullet(world, bullet, next.position, rewind);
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
