#pragma once

#include "shackle/sim/cause.hpp"
#include "shackle/sim/command.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle {

/// Counts from 0. Neighbouring seats share one.
using Team = std::uint16_t;

/// A revive under way, as each of its two parties holds it.
struct Revive {
  ActorId partner;
  Tick ticks = 0;  ///< Done so far.

  bool operator==(const Revive&) const = default;
  static void fields(auto& field) {
    field("partner", &Revive::partner);
    field("ticks", &Revive::ticks, {0, 4095});
  }
};

/// What a character has done in this match.
struct Score {
  int kills = 0;
  float damage = 0;  ///< Dealt to enemies.
  int revives = 0;

  bool operator==(const Score&) const = default;
  static void fields(auto& field) {
    field("kills", &Score::kills, {0, 65535});
    field("damage", &Score::damage, {0, 1e9});
    field("revives", &Score::revives, {0, 65535});
  }
};

/// Whoever is in one seat. Its owner is sent all of it, exactly; others see only its `Figure`.
struct Character {
  Team team = 0;
  Physique physique = Physique::medium;
  Mover mover;
  float yaw = 0;
  float pitch = 0;
  Buttons held;  ///< On the tick before, to tell a press from a hold.
  Arms arms;
  Inventory inventory;
  Upgraded upgraded;
  ActorId chained_to;     ///< While both live.
  Vec2 stick{0};          ///< On the tick before, for a chained partner's client to go by.
  float health = 0;       ///< While downed, what is left to bleed.
  bool immortal = false;  ///< Is hit, and loses nothing.
  ActorId downed_by;      ///< Gets the kill if this character dies before it is revived.
  Cause downed_cause = Cause::weapon;
  ItemId downed_with;
  Revive revive;
  Score score;

  bool alive() const { return mover.move != Move::dead; }
  bool downed() const { return mover.move == Move::downed; }
  /// Alive and not downed. A team with nobody standing is out.
  bool standing() const { return alive() && !downed(); }
  bool on_foot() const { return is_on_foot(mover.move); }

  bool operator==(const Character&) const = default;
  static void fields(auto& field) {
    field("team", &Character::team);
    field("physique", &Character::physique);
    field("mover", &Character::mover);
    field("yaw", &Character::yaw, {-181, 181});
    field("pitch", &Character::pitch, {-90, 90});
    field("held", &Character::held);
    field("arms", &Character::arms);
    field("inventory", &Character::inventory);
    field("upgraded", &Character::upgraded);
    field("chained_to", &Character::chained_to);
    field("stick", &Character::stick, {-1.001, 1.001});
    field("health", &Character::health, {0, 40000});
    field("immortal", &Character::immortal);
    field("downed_by", &Character::downed_by);
    field("downed_cause", &Character::downed_cause);
    field("downed_with", &Character::downed_with);
    field("revive", &Character::revive);
    field("score", &Character::score);
  }
};

/// What others can see of a character.
struct Figure {
  Pose pose;
  ItemId in_hand;  ///< A weapon, or what is being thrown or applied.
  EnumArray<ArmourSlot, ItemId> armour;
  float health = 0;  ///< As a share of the most, standing or downed. Only teammates are told; others get 0.

  bool operator==(const Figure&) const = default;
  static void fields(auto& field) {
    field("pose", &Figure::pose);
    field("in_hand", &Figure::in_hand);
    field("armour", &Figure::armour);
    field("health", &Figure::health, {0, 1, 1.0 / 63});
  }
};

/// Changes a character's body, and gives it that body's full health.
void set_physique(Character& character, Physique physique, const Tables& tables);
/// What `health` is at most, standing or downed.
float most_health(const Character& character, const Tables& tables);
/// Its health on a medium body's scale, which is the one that healing items are measured on.
float health_as_medium(const Character& character, const Tables& tables);

Pose pose_of(const Character& character, const Tables& tables);
Figure figure_of(const Character& character, const Tables& tables, bool for_teammate);
Stance stance_of(const Character& character, const Tables& tables);
/// Where its shots and throws leave from: inside its box, and so never beyond a wall.
Vec3 muzzle_of(const Mover& mover, const Tables& tables);
/// Null for fists.
const Weapon* weapon_in_hand(const Character& character, const Tables& tables);

/// Whether every id in a value from the network names something. Anything else here asserts that they do.
bool ids_are_valid(const Character& character, const Tables& tables, std::size_t seats);
bool ids_are_valid(const Figure& figure, const Tables& tables);

}  // namespace shackle
