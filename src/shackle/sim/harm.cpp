#include <algorithm>
#include <cmath>
#include <tuple>

#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

std::optional<ArmourSlot> slot_covering(BodyPart part) {
  if (part == BodyPart::head) return ArmourSlot::helmet;
  if (part == BodyPart::chest || part == BodyPart::belly) return ArmourSlot::vest;
  return std::nullopt;
}

bool are_enemies(const World& world, ActorId a, ActorId b) {
  return a && b && world[a].team != world[b].team;
}

// Turns a weapon's raw damage into what gets through. `before` is the target as the tick began: armour that
// breaks protects for all of that tick, so the order of hits does not matter.
void take_hit(World& world, Harm& harm, const Character& before) {
  Character& target = world[harm.target];
  harm.damage *= world.tables.combat.damage_by_part[harm.part];
  const auto slot = slot_covering(harm.part);
  const bool armoured = slot && before.inventory.armour[*slot];
  if (armoured) {
    const float absorbed =
        harm.damage * world.tables.items[before.inventory.armour[*slot].item].armour->absorbs;
    harm.damage -= absorbed;
    Stack& worn = target.inventory.armour[*slot];
    if (!target.immortal) worn.amount -= static_cast<int>(std::ceil(absorbed));
    if (worn.amount <= 0) worn = {};
  }
  world.announce(HitEvent{harm.by, harm.target, harm.weapon, harm.damage, harm.part, armoured, harm.from});
}

// Those who hurt one target on one tick share the credit for no more health than it had.
void credit_damage(World& world, std::span<const Harm> harms, float health) {
  float total = 0;
  for (const Harm& harm : harms) total += harm.damage;
  const float share = total > health ? health / total : 1;
  for (const Harm& harm : harms) {
    if (are_enemies(world, harm.by, harm.target)) world[harm.by].score.damage += harm.damage * share;
  }
}

// Whoever did the most on this tick, and between equals the nearer. An attacker outranks the zone or a fall.
Harm decisive_harm(std::span<const Harm> harms, Vec3 position) {
  const auto rank = [&](const Harm& harm) {
    float total = 0;
    for (const Harm& other : harms)
      total += other.by == harm.by && other.cause == harm.cause ? other.damage : 0;
    return std::tuple{harm.cause == Cause::weapon, total, -length_squared(harm.from - position)};
  };
  return *std::ranges::max_element(harms, {}, rank);
}

// Leaves in `world.harms` only the decisive harm of each character that was brought to nothing.
void lose_health(World& world) {
  std::vector<Harm>& harms = world.harms;
  std::erase_if(harms, [&](const Harm& harm) { return !world[harm.target].alive(); });
  std::ranges::sort(harms, {}, [](const Harm& harm) {
    return std::tuple{harm.target, harm.damage, harm.part,   harm.cause,
                      harm.by,     harm.weapon, harm.from.x, harm.from.z};
  });
  auto kept = harms.begin();
  for (auto first = harms.begin(); first != harms.end();) {
    const ActorId actor = first->target;
    const std::span own{
        first, std::find_if(first, harms.end(), [&](const Harm& harm) { return harm.target != actor; })};
    Character& target = world[actor];
    const Character before = target;
    for (Harm& harm : own) {
      if (harm.cause == Cause::weapon || harm.cause == Cause::monster) take_hit(world, harm, before);
      if (!target.immortal) target.health = std::max(target.health - harm.damage, 0.0F);
    }
    credit_damage(world, own, before.health);
    first += std::ssize(own);
    if (target.health <= 0) *kept++ = decisive_harm(own, target.mover.position);
  }
  harms.erase(kept, harms.end());
}

bool team_stands(const World& world, Team team) {
  return std::ranges::any_of(world.characters, [&](const Character& other) {
    return other.team == team && other.standing() && other.health > 0;
  });
}

void down(World& world, const Harm& harm) {
  Character& character = world[harm.target];
  character.mover.move = Move::downed;
  character.health = world.tables.combat.downed_health;
  character.downed_by = harm.by;
  character.downed_cause = harm.cause;
  character.downed_with = harm.weapon;
  rest_arms(character.arms, world.tables.handling);
  world.announce(DownedEvent{{harm.target, harm.by, harm.cause, harm.weapon}});
}

void kill(World& world, const Harm& harm) {
  Character& character = world[harm.target];
  // Blowing oneself up, or a teammate's stray shot, does not take the kill from the enemy who did the
  // downing.
  const ActorId by =
      are_enemies(world, harm.by, harm.target) || !character.downed_by ? harm.by : character.downed_by;
  if (are_enemies(world, by, harm.target)) ++world[by].score.kills;
  drop_everything(world, character);
  character.mover.move = Move::dead;
  character.health = 0;
  character.arms = {};
  world.pose_history.cut(harm.target.index());
  world.announce(DeathEvent{{harm.target, by, harm.cause, harm.weapon}});
}

}  // namespace

void bleed(World& world) {
  const CombatSettings& combat = world.tables.combat;
  for (const Character& character : world.characters) {
    if (!character.downed() || character.revive.partner) continue;
    world.harms.push_back({world.id_of(character),
                           combat.downed_health * tick_seconds / combat.bleed_out_seconds, Cause::bleed_out});
  }
}

void land_harms(World& world) {
  lose_health(world);
  if (world.harms.empty()) return;
  for (const Harm& harm : world.harms) {
    const Character& character = world[harm.target];
    if (!character.downed() && team_stands(world, character.team)) {
      down(world, harm);
    } else {
      kill(world, harm);
    }
  }
  // Nobody is left to revive these, so they die of what downed them.
  for (const Character& character : world.characters) {
    if (!character.downed() || team_stands(world, character.team)) continue;
    kill(world,
         {world.id_of(character), 0, character.downed_cause, character.downed_by, character.downed_with});
  }
  world.harms.clear();
}

}  // namespace shackle
