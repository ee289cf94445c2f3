#pragma once

#include <optional>

#include "shackle/gameplay/weapon.hpp"

namespace shackle {

/// What loot is sorted by. An item's follows from its parts.
enum class Category : std::uint8_t { weapon, ammo, armour, throwable, healing, token };
constexpr auto names_of(Category /*tag*/) {
  return names("weapon", "ammo", "armour", "throwable", "healing", "token");
}

/// Where armour is worn. A body has one of each.
enum class ArmourSlot : std::uint8_t { helmet, vest };
constexpr auto names_of(ArmourSlot /*tag*/) { return names("helmet", "vest"); }

/// The part of an item that takes damage for its wearer.
struct Armour {
  ArmourSlot slot = ArmourSlot::vest;
  int tier = 1;
  float absorbs = 0.3F;  ///< The share of damage that it takes in the wearer's place.
  int durability = 60;   ///< How much it absorbs before it breaks.

  static void fields(auto& field) {
    field("slot", &Armour::slot, required());
    field("tier", &Armour::tier, {1, 9});
    field("absorbs", &Armour::absorbs, {0, 1});
    field("durability", &Armour::durability, {1, 9999});
  }
};

/// The part of an item that gives health.
struct Healing {
  float health = 15;
  float up_to = 100;  ///< It heals nobody past this.
  float seconds = 3;

  static void fields(auto& field) {
    field("health", &Healing::health, {1, 10000});
    field("up_to", &Healing::up_to, {1, 10000});
    field("seconds", &Healing::seconds, {0.02, 60});
  }
};

/// A grenade: it blasts, or smokes, or both.
struct Throwable {
  float speed = 18;
  float gravity = 14;
  float bounce = 0.35F;  ///< The share of its speed that a bounce leaves it.
  float fuse_seconds = 3;
  float blast_damage = 0;  ///< At the centre. It falls evenly to nothing at the radius.
  float blast_radius = 0;
  float smoke_radius = 0;
  float smoke_seconds = 0;

  static void fields(auto& field) {
    field("speed", &Throwable::speed, {0, 60});
    field("gravity", &Throwable::gravity, {0, 100});
    field("bounce", &Throwable::bounce, {0, 1});
    field("fuse_seconds", &Throwable::fuse_seconds, {0.02, 60});
    field("blast_damage", &Throwable::blast_damage, {0, 10000});
    field("blast_radius", &Throwable::blast_radius, {0, 50});
    field("smoke_radius", &Throwable::smoke_radius, {0, 50});
    field("smoke_seconds", &Throwable::smoke_seconds, {0, 300});
  }
};

/// Anything that can lie on the ground and be carried. It has at most one of the four parts; with none, it is
/// a token or ammunition.
struct Item {
  std::string label;
  std::string model;
  int found_count = 1;  ///< How many lie together as loot.
  int carry_limit = 1;  ///< How many fit in a bag.
  std::optional<Weapon> weapon;
  std::optional<Armour> armour;
  std::optional<Healing> healing;
  std::optional<Throwable> throwable;
  bool token = false;
  bool touch =
      false;  ///< Taken by walking over it, where `use.touch_metres` allows. If it heals, it does so at once.
  bool bound = false;    ///< Never dropped, by choice or by death.
  bool endless = false;  ///< Ammunition that reloading does not use up.

  Category category() const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("label", &Item::label, required(at_most(32)));
    field("model", &Item::model, required(at_most(64)));
    field("found_count", &Item::found_count, {1, 9999});
    field("carry_limit", &Item::carry_limit, {1, 9999});
    field("weapon", &Item::weapon);
    field("armour", &Item::armour);
    field("healing", &Item::healing);
    field("throwable", &Item::throwable);
    field("token", &Item::token);
    field("touch", &Item::touch);
    field("bound", &Item::bound);
    field("endless", &Item::endless);
  }
};

/// Every item of a game, by name.
using Items = Catalogue<Item>;

/// Fills in each weapon's `ammo_item`. Complaints' keys start with "items".
void link_ammunition(Items& items, Complaints& complaints);

/// An item and its amount: a weapon's loaded rounds, an armour's durability, or else how many there are.
struct Stack {
  ItemId item;
  int amount = 0;

  explicit operator bool() const { return static_cast<bool>(item); }
  bool operator==(const Stack&) const = default;
  static void fields(auto& field) {
    field("item", &Stack::item);
    field("amount", &Stack::amount, {0, 9999});
  }
};

/// An item as loot holds it: loaded, undamaged, or a full pile.
Stack fresh_stack(ItemId item, const Items& items);

/// A stack that lies in the world.
struct GroundItem {
  Stack stack;
  Vec3 position{0};  ///< On the floor.
  float yaw = 0;

  bool operator==(const GroundItem&) const = default;
  static void fields(auto& field) {
    field("stack", &GroundItem::stack);
    field("position", &GroundItem::position, {-2048, 2048, 1.0 / 64});
    field("yaw", &GroundItem::yaw, {-180, 180, 360.0 / 63});
  }
};

}  // namespace shackle
