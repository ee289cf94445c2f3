#pragma once

// Tokens buy one weapon out of several, and then further levels of it.

#include "shackle/gameplay/inventory.hpp"

namespace shackle {

inline constexpr std::size_t most_upgrade_paths = 6;
inline constexpr std::size_t most_upgrade_levels = 8;

/// What a level makes of its weapon's own figures.
struct UpgradeLevel {
  int cost = 1;  ///< In tokens.
  float damage_share = 1;
  float rate_share = 1;  ///< Of firing and reloading.

  static void fields(auto& field) {
    field("cost", &UpgradeLevel::cost, required({1, 999}));
    field("damage_share", &UpgradeLevel::damage_share, {0.1, 10});
    field("rate_share", &UpgradeLevel::rate_share, {0.25, 10});
  }
};

/// A weapon that tokens buy, and then improve.
struct UpgradePath {
  std::string weapon;  ///< The name of an item.
  std::string blurb;
  std::vector<UpgradeLevel> levels;  ///< The first buys the weapon.

  ItemId weapon_item;  ///< Derived from the name.

  static void fields(auto& field) {
    field("weapon", &UpgradePath::weapon, required(at_most(64)));
    field("blurb", &UpgradePath::blurb, at_most(120));
    field("levels", &UpgradePath::levels, required(at_most(most_upgrade_levels)));
  }
};

/// What tokens can be spent on.
struct UpgradeSettings {
  bool enabled = false;
  std::string token;  ///< The name of an item.
  std::vector<UpgradePath> paths;

  ItemId token_item;  ///< Derived from the name.

  /// Fills in the ids, if it is enabled. Complaints' keys start with "upgrades".
  void link(const Items& items, Complaints& complaints);
  static void fields(auto& field) {
    field("enabled", &UpgradeSettings::enabled);
    field("token", &UpgradeSettings::token, at_most(64));
    field("paths", &UpgradeSettings::paths, at_most(most_upgrade_paths));
  }
};

/// How far one character has come.
struct Upgraded {
  std::uint8_t path = 0;
  std::uint8_t level = 0;  ///< 0 until a path is chosen.

  bool operator==(const Upgraded&) const = default;
  static void fields(auto& field) {
    field("path", &Upgraded::path, {0, most_upgrade_paths - 1});
    field("level", &Upgraded::level, {0, most_upgrade_levels});
  }
};

/// What is next on a path, whatever it costs. Null if the path is finished, or another was chosen.
const UpgradeLevel* next_level(const Upgraded& upgraded, std::size_t path, const UpgradeSettings& settings);
/// Spends the tokens, and puts the path's weapon, loaded, in place of the one in hand unless it is carried
/// already. Returns whether it could.
bool buy_upgrade(Upgraded& upgraded, Inventory& inventory, std::size_t path, const UpgradeSettings& settings,
                 const Items& items);
/// The level that applies to a weapon: one that changes nothing, unless it is the chosen path's.
UpgradeLevel level_of(ItemId weapon, const Upgraded& upgraded, const UpgradeSettings& settings);

}  // namespace shackle
