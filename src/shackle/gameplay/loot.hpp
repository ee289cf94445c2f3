#pragma once

#include <span>
#include <vector>

#include "shackle/core/random.hpp"
#include "shackle/gameplay/item.hpp"
#include "shackle/level/level.hpp"

namespace shackle {

/// How often a `Category` is rolled, and each item within it.
struct LootCategory {
  float weight = 0;
  Catalogue<float> items;  ///< Each item's weight within the category, by name.

  std::vector<ItemId> item_ids;  ///< Derived from the names, in their order.

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("weight", &LootCategory::weight, {0, 1e6});
    field("items", &LootCategory::items, {0, 1e6});
  }
};

/// What a level's spots are filled with. Call `link` before rolling.
struct LootSettings {
  float spot_chance = 0.5F;  ///< That a spot is used at all.
  int least_items = 1;
  int most_items = 5;
  EnumArray<Category, LootCategory> categories;
  std::vector<std::string> starting_items;  ///< What everyone carries from the start.

  std::vector<ItemId> starting_ids;  ///< Derived from the names.

  void prepare(Complaints& complaints) const;
  /// Fills in the ids. Complaints' keys start with "loot".
  void link(const Items& items, Complaints& complaints);
  static void fields(auto& field) {
    field("spot_chance", &LootSettings::spot_chance, {0, 1});
    field("least_items", &LootSettings::least_items, {1, 5});
    field("most_items", &LootSettings::most_items, {1, 5});
    field("categories", &LootSettings::categories);
    field("starting_items", &LootSettings::starting_items, at_most(64));
  }
};

/// An item that was rolled, and the index of its spot.
struct LootDrop {
  std::uint32_t spot = 0;
  GroundItem item;
  bool extra = false;  ///< Ammunition that a weapon brought. It is left out of the rates.
};

/// Fills a level's spots. It traces nothing: the bake has made sure that all of each spot is clear.
std::vector<LootDrop> roll_loot(std::span<const LootSpot> spots, const LootSettings& settings,
                                const Items& items, Random& random);

/// The share of rolls that give each item, by its index.
std::vector<double> expected_rates(const LootSettings& settings, const Items& items);

}  // namespace shackle
