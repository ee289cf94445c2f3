#include "shackle/hud/item_look.hpp"

#include <cmath>

#include <fmt/format.h>

namespace shackle::hud {

std::string_view icon_of(const Icons& icons, ItemId item, const Items& items) {
  if (icons.has(items.name(item))) return items.name(item);
  if (const std::optional<Armour>& armour = items[item].armour) return name_of(armour->slot);
  return name_of(items[item].category());
}

std::string_view icon_of(const Icons& icons, const CasualtyEvent& casualty, const Tables& tables) {
  if (casualty.cause == Cause::weapon)
    return casualty.weapon ? icon_of(icons, casualty.weapon, tables.items) : "melee";
  if (casualty.cause == Cause::zone && icons.has(tables.view.zone_name)) return tables.view.zone_name;
  return icons.has(name_of(casualty.cause)) ? name_of(casualty.cause) : "skull";
}

Colour colour_of(const Item& item) {
  if (item.armour) return tier_colour(item.armour->tier);
  if (item.token) return theme::gold;
  if (item.healing) return Colour::rgb(0x6FE09A);
  if (item.throwable) return Colour::rgb(0xFF8A70);
  return item.weapon ? theme::text : Colour::rgb(0xF0CE8A);
}

std::string describe(const ui::Words& words, const Stack& stack, const Items& items,
                     const PhysiqueTraits& body) {
  const Item& item = items[stack.item];
  if (item.weapon) return items[item.weapon->ammo_item].label;
  if (item.armour) {
    return words("hud.item.armour", {{"tier", item.armour->tier},
                                     {"share", std::lround(100 * condition_of(stack, *item.armour))}});
  }
  if (item.healing) {
    const Healing& healing = *item.healing;
    // An item heals the same share of every body.
    const long limit = shown_health(healing.up_to * body.health_share);
    return healing.health >= healing.up_to
               ? words("hud.item.heals_to", {{"limit", limit}})
               : words("hud.item.heals",
                       {{"health", std::lround(healing.health * body.health_share)}, {"limit", limit}});
  }
  if (item.throwable) {
    const Throwable& grenade = *item.throwable;
    return grenade.blast_damage > 0
               ? words("hud.item.blasts", {{"seconds", fmt::format("{:g}", grenade.fuse_seconds)}})
               : words("hud.item.smokes", {{"seconds", fmt::format("{:g}", grenade.smoke_seconds)}});
  }
  if (item.token) return words("hud.item.token");
  std::string users;
  for (const Item& other : items) {
    if (other.weapon && other.weapon->ammo_item == stack.item)
      users += (users.empty() ? "" : ", ") + other.label;
  }
  return users;
}

}  // namespace shackle::hud
