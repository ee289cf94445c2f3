#pragma once

// What gear is worth, worked out from the item table: a mod's new weapon needs no hints for bots.

#include "shackle/gameplay/inventory.hpp"

namespace shackle {

/// Roughly the damage a second that an ordinary shot does with it at that distance.
float weapon_power(const Weapon& weapon, float distance);
/// How far off it is still worth firing.
float useful_range(const Weapon& weapon);

/// The slot to fight from at that distance. None if nothing carried has a round to fire.
std::optional<std::uint8_t> best_weapon_slot(const Inventory& inventory, const Items& items, float distance);
inline bool is_armed(const Inventory& inventory, const Items& items) {
  return best_weapon_slot(inventory, items, 0).has_value();
}
/// The slot that a new weapon does the most good in.
std::uint8_t slot_to_fill(const Inventory& inventory, const Items& items, Stack weapon);

/// How much better off one is for taking the stack: 0 for not at all, about 1 for a first weapon.
float appeal_of(Stack offered, const Inventory& inventory, const Items& items);
/// Two weapons with rounds, both kinds of armour, and something to heal with.
bool is_well_equipped(const Inventory& inventory, const Items& items);

/// What in the bag heals fastest from that health without much waste. None if nothing would help.
ItemId best_healing(const Inventory& inventory, const Items& items, float health);
/// A grenade in the bag that has some of the effect, such as `&Throwable::smoke_radius`. None if there is
/// none.
ItemId grenade_with(float Throwable::* effect, const Inventory& inventory, const Items& items);

}  // namespace shackle
