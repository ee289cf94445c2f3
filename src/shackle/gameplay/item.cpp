#include "shackle/gameplay/item.hpp"

#include <fmt/format.h>

namespace shackle {

Category Item::category() const {
  if (weapon) return Category::weapon;
  if (armour) return Category::armour;
  if (healing) return Category::healing;
  if (token) return Category::token;
  return throwable ? Category::throwable : Category::ammo;
}

void Item::prepare(Complaints& complaints) const {
  const std::array parts{weapon.has_value(), armour.has_value(), healing.has_value(), throwable.has_value(),
                         token};
  if (std::ranges::count(parts, true) > 1)
    complaints.add("", "expected only one of weapon, armour, healing, throwable and token");
  if (touch && (weapon || armour))
    complaints.add("touch", "expected false for a weapon or armour, which would be swapped back and forth");
}

void link_ammunition(Items& items, Complaints& complaints) {
  for (const ItemId id : items.ids()) {
    std::optional<Weapon>& weapon = items[id].weapon;
    if (!weapon) continue;
    const std::string key = fmt::format("items.{}.weapon.ammo", items.name(id));
    weapon->ammo_item = complaints.resolve(key, "item", weapon->ammo, items);
    if (weapon->ammo_item && items[weapon->ammo_item].category() != Category::ammo) {
      complaints.add(key, fmt::format("expected ammunition, but '{}' is not", weapon->ammo));
    }
  }
}

Stack fresh_stack(ItemId item, const Items& items) {
  const Item& row = items[item];
  if (row.weapon) return {item, row.weapon->magazine};
  return {item, row.armour ? row.armour->durability : row.found_count};
}

}  // namespace shackle
