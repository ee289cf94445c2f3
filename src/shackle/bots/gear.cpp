#include "shackle/bots/gear.hpp"

namespace shackle {
namespace {

constexpr std::array<float, 3> fighting_distances{6, 20, 55};
constexpr float target_radius = 0.4F;
constexpr float exchange_seconds = 1.2F;
constexpr float unsteadiness_degrees = 0.7F;
constexpr float least_useful_power = 9;
constexpr float range_step_metres = 5;
// The summed power at which a set of weapons has an appeal of 1 to empty hands.
constexpr float fair_loadout_worth = 100;
// Enough for a second weapon to be taken, too little for it to matter more than the first.
constexpr float spare_weapon_share = 0.1F;
constexpr float least_weapon_gain = 0.03F;
constexpr float supplies_appeal = 0.25F;
constexpr float grenade_appeal = 0.1F;
constexpr float needed_ammo_appeal = 0.7F;

using WeaponSlots = std::array<Stack, weapon_slots>;

int rounds_for(Stack weapon, const Inventory& inventory, const Items& items) {
  return weapon ? weapon.amount + inventory.count(items[weapon.item].weapon->ammo_item) : 0;
}

float loadout_worth(const WeaponSlots& weapons, const Inventory& inventory, const Items& items) {
  float worth = 0;
  for (const float distance : fighting_distances) {
    float best = 0;
    for (std::size_t slot = 0; slot < weapons.size(); ++slot) {
      if (rounds_for(weapons[slot], inventory, items) == 0) continue;
      const float power = weapon_power(*items[weapons[slot].item].weapon, distance);
      best = std::max(best, power);
      const bool twin = slot > 0 && weapons[slot].item == weapons[0].item;
      if (!twin) worth += power * spare_weapon_share;
    }
    worth += best;
  }
  return worth;
}

float worth_with(Stack weapon, std::size_t slot, const Inventory& inventory, const Items& items) {
  WeaponSlots weapons = inventory.weapons;
  weapons[slot] = weapon;
  return loadout_worth(weapons, inventory, items);
}

float weapon_appeal(Stack offered, const Inventory& inventory, const Items& items) {
  const float after = worth_with(offered, slot_to_fill(inventory, items, offered), inventory, items);
  const float gain = (after - loadout_worth(inventory.weapons, inventory, items)) / fair_loadout_worth;
  return gain > least_weapon_gain ? gain : 0;
}

float protection_of(Stack worn, const Items& items) {
  if (!worn) return 0;
  const Armour& armour = *items[worn.item].armour;
  return armour.absorbs * std::sqrt(static_cast<float>(worn.amount) / static_cast<float>(armour.durability));
}

float ammo_appeal(ItemId ammo, const Inventory& inventory, const Items& items) {
  for (const Stack carried : inventory.weapons) {
    if (!carried || items[carried.item].weapon->ammo_item != ammo) continue;
    const float magazines =
        static_cast<float>(inventory.count(ammo)) / static_cast<float>(items[carried.item].weapon->magazine);
    return needed_ammo_appeal / (1 + 2 * magazines);
  }
  return 0;
}

}  // namespace

float weapon_power(const Weapon& weapon, float distance) {
  if (distance > weapon.range) return 0;
  const float scatter = distance * glm::radians(weapon.aimed_spread + unsteadiness_degrees / weapon.zoom);
  const float hit_share = square(target_radius / std::max(scatter, target_radius));
  // Half of a reload counts: many fights are over within one magazine.
  const float seconds = weapon.shot_seconds + weapon.reload_seconds / static_cast<float>(2 * weapon.magazine);
  // The first shot needs no wait, which is most of what a slow, heavy weapon is good for.
  const float shots_a_second = 1 / seconds + 1 / exchange_seconds;
  return weapon.damage_at(distance) * static_cast<float>(weapon.pellets) * hit_share * shots_a_second;
}

float useful_range(const Weapon& weapon) {
  float range = std::min(range_step_metres, weapon.range);
  while (weapon_power(weapon, range + range_step_metres) >= least_useful_power) range += range_step_metres;
  return range;
}

std::optional<std::uint8_t> best_weapon_slot(const Inventory& inventory, const Items& items, float distance) {
  // Drawing takes time and reloading takes more, so the weapon in hand and a loaded one are favoured.
  constexpr float in_hand_favour = 1.3F;
  constexpr float empty_favour = 0.4F;
  std::optional<std::uint8_t> best;
  float most = -1;
  for (std::uint8_t slot = 0; slot < std::uint8_t{weapon_slots}; ++slot) {
    const Stack weapon = inventory.weapons[slot];
    if (rounds_for(weapon, inventory, items) == 0) continue;
    const float power = weapon_power(*items[weapon.item].weapon, distance) *
                        (slot == inventory.selected ? in_hand_favour : 1) *
                        (weapon.amount == 0 ? empty_favour : 1);
    if (power > most) {
      most = power;
      best = slot;
    }
  }
  return best;
}

std::uint8_t slot_to_fill(const Inventory& inventory, const Items& items, Stack weapon) {
  std::uint8_t best = 0;
  float most = -1;
  for (std::uint8_t slot = 0; slot < std::uint8_t{weapon_slots}; ++slot) {
    if (!inventory.weapons[slot]) return slot;
    if (const float worth = worth_with(weapon, slot, inventory, items); worth > most) {
      most = worth;
      best = slot;
    }
  }
  return best;
}

float appeal_of(Stack offered, const Inventory& inventory, const Items& items) {
  const Item& item = items[offered.item];
  if (item.weapon) return weapon_appeal(offered, inventory, items);
  if (item.armour) {
    return std::max(protection_of(offered, items) - protection_of(inventory.armour[item.armour->slot], items),
                    0.0F);
  }
  if (!inventory.has_room_for(offered.item, items)) return 0;
  if (!item.healing && !item.throwable) return ammo_appeal(offered.item, inventory, items);
  const float lacking =
      1 - static_cast<float>(inventory.count(offered.item)) / static_cast<float>(item.carry_limit);
  return (item.healing ? supplies_appeal : grenade_appeal) * lacking;
}

bool is_well_equipped(const Inventory& inventory, const Items& items) {
  const auto stocked = [&](Stack weapon) {
    return weapon && rounds_for(weapon, inventory, items) > items[weapon.item].weapon->magazine;
  };
  return std::ranges::all_of(inventory.weapons, stocked) &&
         std::ranges::all_of(inventory.armour.values, &Stack::operator bool) &&
         best_healing(inventory, items, 0);
}

ItemId best_healing(const Inventory& inventory, const Items& items, float health) {
  ItemId best;
  float most = 0;
  for (const Stack stack : inventory.bag) {
    const auto& healing = items[stack.item].healing;
    if (!healing) continue;
    const float gain = std::clamp(healing->up_to - health, 0.0F, healing->health);
    if (const float merit = gain / healing->seconds * (gain / healing->health); merit > most) {
      most = merit;
      best = stack.item;
    }
  }
  return best;
}

ItemId grenade_with(float Throwable::* effect, const Inventory& inventory, const Items& items) {
  for (const Stack stack : inventory.bag) {
    const auto& throwable = items[stack.item].throwable;
    if (throwable && (*throwable).*effect > 0) return stack.item;
  }
  return {};
}

}  // namespace shackle
