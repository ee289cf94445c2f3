#include "shackle/bots/threats.hpp"

#include "shackle/bots/gear.hpp"

namespace shackle {
namespace {

constexpr float grudge_seconds = 5;
constexpr float pursuit_seconds = 3;
constexpr float brawling_metres = 4;
// A fight that has begun goes on at more than the distance at which one would start.
constexpr float persistence = 1.5F;
// Of a reach, within which a step back by the enemy does not spoil the attack.
constexpr float sure_reach_share = 0.7F;

// How far off its best weapon is worth firing, or the reach of a blow.
float fighting_range(const Situation& at) {
  float range = at.tables.combat.blow_reach;
  for (const Stack carried : at.self.inventory.weapons) {
    if (!carried) continue;
    const Weapon& weapon = *at.tables.items[carried.item].weapon;
    if (carried.amount + at.self.inventory.count(weapon.ammo_item) > 0)
      range = std::max(range, useful_range(weapon));
  }
  return range;
}

// How near an enemy must be for the bot to go for it.
float engagement_metres(const Situation& at, const Contact& contact, float range) {
  const bool provoked = provoked_by(at, contact);
  if (!is_armed(at.self.inventory, at.tables.items)) {
    return provoked ? brawling_metres : 2 * brawling_metres * at.commons.boldness;
  }
  if (provoked) return 2 * range;
  const float bold =
      glm::mix(at.tactics.timid_metres, at.skill.sight_metres, square(boldness_towards(at, contact)));
  return std::min(bold, persistence * range);
}

}  // namespace

bool provoked_by(const Situation& at, const Contact& contact) {
  return at.seconds_since(contact.hurt_me) < grudge_seconds;
}

float boldness_towards(const Situation& at, const Contact& contact) {
  return std::max(at.commons.boldness,
                  at.commons.is_person(contact.actor) ? at.tactics.boldness_to_people : 0);
}

bool is_near_enough(const Situation& at, float distance) {
  const Inventory& inventory = at.self.inventory;
  const auto slot = best_weapon_slot(inventory, at.tables.items, distance);
  if (!slot) return distance < at.tables.combat.blow_reach * sure_reach_share;
  const Weapon& weapon = *at.tables.items[inventory.weapons[*slot].item].weapon;
  return distance < weapon.range * sure_reach_share &&
         weapon_power(weapon, distance) >= weapon_power(weapon, 0) * at.tactics.closing_share;
}

const Contact* choose_enemy(const Situation& at, const Memory& memory, ActorId current) {
  if (memory.contacts.empty()) return nullptr;
  const float range = fighting_range(at);
  const Contact* chosen = nullptr;
  float most = 0;
  for (const Contact& contact : memory.contacts) {
    const bool engaged = contact.actor == current;
    const bool provoked = provoked_by(at, contact);
    if (!engaged && at.now < contact.reacts) continue;
    const bool just_lost = engaged && at.seconds_since(contact.seen) < pursuit_seconds;
    if (!contact.visible && !provoked && !just_lost) continue;
    const float distance = at.distance_to(contact.position);
    if (distance > engagement_metres(at, contact, range) * (engaged ? persistence : 1)) continue;
    const float urgency = (contact.shootable ? 3.0F : 1.0F) * (provoked ? 2.0F : 1.0F) *
                          (engaged ? persistence : 1) * (contact.downed ? 0.05F : 1.0F) /
                          (distance + brawling_metres);
    if (urgency > most) {
      most = urgency;
      chosen = &contact;
    }
  }
  return chosen;
}

const Contact* choose_blast_target(const Situation& at, const Memory& memory, ActorId current) {
  for (const Contact& contact : memory.contacts) {
    if (contact.downed || at.now < contact.reacts || at.seconds_since(contact.seen) > pursuit_seconds)
      continue;
    if (at.distance_to(contact.position) > at.tactics.throwing_metres) continue;
    const bool in_fight = contact.actor == current || provoked_by(at, contact);
    const bool still = length_squared(contact.velocity) < square(at.tables.movement.crouch_speed);
    if (in_fight ? still || !contact.shootable : still && boldness_towards(at, contact) > 0) return &contact;
  }
  return nullptr;
}

const Contact* nearest_enemy(const Situation& at, const Memory& memory, float seconds) {
  const Contact* nearest = nullptr;
  for (const Contact& contact : memory.contacts) {
    if (contact.downed || at.now < contact.reacts || at.seconds_since(contact.sensed) > seconds) continue;
    if (nearest == nullptr || at.distance_to(contact.position) < at.distance_to(nearest->position))
      nearest = &contact;
  }
  return nearest;
}

}  // namespace shackle
