#pragma once

#include <string>

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"

namespace shackle {

struct Item;
/// A row of `Items`.
using ItemId = Id<Item>;

inline constexpr std::size_t most_pellets = 16;

/// When a projectile's targets are taken to be. A fast round stays in its shooter's time all the way, so that
/// it hits what it was aimed at. A slow one flies in the present, so that a target who sees it can dodge it.
enum class BulletTime : std::uint8_t { shooter, present };
constexpr auto names_of(BulletTime /*tag*/) { return names("shooter", "present"); }

/// The part of an item that fires. Distances are in metres.
struct Weapon {
  std::string ammo;  ///< The name of an item.
  bool automatic = false;
  bool two_handed = true;
  int magazine = 30;
  float shot_seconds = 0.1F;  ///< From one shot to the next.
  float reload_seconds = 2;
  int pellets = 1;
  float damage = 20;  ///< Of each pellet, to the chest, before armour and falloff.

  float range = 300;
  float falloff_start = 50;
  float falloff_end = 150;
  float falloff_share = 0.5F;  ///< Of the damage that is left from `falloff_end` on.
  float bullet_speed = 0;      ///< In metres a second. 0 hits at once.
  float bullet_gravity = 0;
  BulletTime bullet_time = BulletTime::shooter;
  /// Above 0, a body is one upright cylinder to it, whatever its pose, and every hit is to the chest.
  float bullet_radius = 0;

  // Half angles of the cone that pellets leave in, in degrees.
  float hip_spread = 2;
  float aimed_spread = 0.3F;
  float moving_spread = 1.5F;  ///< Added at walking speed, and doubled in the air.
  float recoil_up = 0.8F;      ///< Degrees a shot.
  float recoil_sideways = 0.3F;
  float zoom = 1.3F;  ///< Magnification down the sights. From 3, the view shows a scope.

  ItemId ammo_item;  ///< Derived from `ammo`.

  float damage_at(float distance) const {
    return damage * glm::mix(1.0F, falloff_share, fraction_between(falloff_start, falloff_end, distance));
  }

  void prepare(Complaints& complaints) const {
    if (falloff_end < falloff_start) complaints.add("falloff_end", "expected no less than falloff_start");
    if (bullet_speed > 0 && bullet_speed < 5) complaints.add("bullet_speed", "expected 0, or at least 5");
  }
  static void fields(auto& field) {
    field("ammo", &Weapon::ammo, required(at_most(64)));
    field("automatic", &Weapon::automatic);
    field("two_handed", &Weapon::two_handed);
    field("magazine", &Weapon::magazine, {1, 999});
    field("shot_seconds", &Weapon::shot_seconds, {0.02, 30});
    field("reload_seconds", &Weapon::reload_seconds, {0.02, 30});
    field("pellets", &Weapon::pellets, {1, most_pellets});
    field("damage", &Weapon::damage, {0, 10000});
    field("range", &Weapon::range, {1, 2000});
    field("falloff_start", &Weapon::falloff_start, {0, 2000});
    field("falloff_end", &Weapon::falloff_end, {0, 2000});
    field("falloff_share", &Weapon::falloff_share, {0, 1});
    field("bullet_speed", &Weapon::bullet_speed, {0, 2000});
    field("bullet_gravity", &Weapon::bullet_gravity, {0, 100});
    field("bullet_time", &Weapon::bullet_time);
    field("bullet_radius", &Weapon::bullet_radius, {0, 0.5});
    field("hip_spread", &Weapon::hip_spread, {0, 30});
    field("aimed_spread", &Weapon::aimed_spread, {0, 30});
    field("moving_spread", &Weapon::moving_spread, {0, 15});
    field("recoil_up", &Weapon::recoil_up, {0, 20});
    field("recoil_sideways", &Weapon::recoil_sideways, {0, 20});
    field("zoom", &Weapon::zoom, {1, 12});
  }
};

}  // namespace shackle
