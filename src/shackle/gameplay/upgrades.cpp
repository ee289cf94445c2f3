#include "shackle/gameplay/upgrades.hpp"

#include <fmt/format.h>

namespace shackle {

void UpgradeSettings::link(const Items& items, Complaints& complaints) {
  if (!enabled) return;
  token_item = complaints.resolve("upgrades.token", "item", token, items);
  if (token_item && items[token_item].category() != Category::token)
    complaints.add("upgrades.token", fmt::format("expected a token, but '{}' is not", token));
  if (paths.empty()) complaints.add("upgrades.paths", "expected at least one path");
  for (std::size_t index = 0; index < paths.size(); ++index) {
    UpgradePath& path = paths[index];
    const std::string key = fmt::format("upgrades.paths[{}].", index);
    path.weapon_item = complaints.resolve(key + "weapon", "item", path.weapon, items);
    if (path.weapon_item && !items[path.weapon_item].weapon)
      complaints.add(key + "weapon", fmt::format("expected a weapon, but '{}' is not", path.weapon));
    if (path.levels.empty()) complaints.add(key + "levels", "expected at least one level");
  }
}

const UpgradeLevel* next_level(const Upgraded& upgraded, std::size_t path, const UpgradeSettings& settings) {
  if (!settings.enabled || path >= settings.paths.size() || (upgraded.level > 0 && upgraded.path != path))
    return nullptr;
  const std::vector<UpgradeLevel>& levels = settings.paths[path].levels;
  return upgraded.level < levels.size() ? &levels[upgraded.level] : nullptr;
}

bool buy_upgrade(Upgraded& upgraded, Inventory& inventory, std::size_t path, const UpgradeSettings& settings,
                 const Items& items) {
  const UpgradeLevel* const next = next_level(upgraded, path, settings);
  if (next == nullptr || inventory.count(settings.token_item) < next->cost) return false;
  inventory.spend(settings.token_item, next->cost);
  upgraded = {static_cast<std::uint8_t>(path), static_cast<std::uint8_t>(upgraded.level + 1)};
  const ItemId weapon = settings.paths[path].weapon_item;
  if (std::ranges::find(inventory.weapons, weapon, &Stack::item) == inventory.weapons.end()) {
    inventory.in_hand() = {};
    inventory.issue(weapon, items);
  }
  return true;
}

UpgradeLevel level_of(ItemId weapon, const Upgraded& upgraded, const UpgradeSettings& settings) {
  if (upgraded.level == 0 || upgraded.path >= settings.paths.size()) return {};
  const UpgradePath& path = settings.paths[upgraded.path];
  return weapon == path.weapon_item && upgraded.level <= path.levels.size() ? path.levels[upgraded.level - 1U]
                                                                            : UpgradeLevel{};
}

}  // namespace shackle
