#include "shackle/gameplay/loot.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace shackle {
namespace {

double total_weight(const LootCategory& category) {
  return std::accumulate(category.items.begin(), category.items.end(), 0.0);
}

ItemId roll_item(const LootSettings& settings, Random& random) {
  const auto& categories = settings.categories.values;
  const LootCategory& category =
      categories[random.weighted(categories, [](const LootCategory& row) { return row.weight; })];
  return category.item_ids[random.weighted(category.items, [](float weight) { return weight; })];
}

GroundItem scatter(Stack stack, const LootSpot& spot, Random& random) {
  const std::size_t quarter = random.below(4);
  const Vec2 side{quarter % 2 == 0 ? -1 : 1, quarter < 2 ? -1 : 1};
  // A little way off the quarter's middle, so that two items in one quarter can be told apart.
  const Vec2 offset = (side + random.in_disc(0.5F)) * spot.size / 4.0F;
  const Vec3 position = spot.centre + right_of(spot.yaw) * offset.x + forward_of(spot.yaw) * offset.y;
  return {stack, position, random.uniform(-180, 180)};
}

}  // namespace

void LootCategory::prepare(Complaints& complaints) const {
  if (weight > 0 && total_weight(*this) == 0)
    complaints.add("items", "expected at least one item with a weight above 0");
}

void LootSettings::prepare(Complaints& complaints) const {
  if (most_items < least_items) complaints.add("most_items", "expected no less than least_items");
  if (std::ranges::none_of(categories.values, [](const LootCategory& row) { return row.weight > 0; })) {
    complaints.add("categories", "expected at least one category with a weight above 0");
  }
}

void LootSettings::link(const Items& items, Complaints& complaints) {
  starting_ids.clear();
  for (const std::string& name : starting_items) {
    starting_ids.push_back(
        complaints.resolve(fmt::format("loot.starting_items[{}]", starting_ids.size()), "item", name, items));
  }
  for (std::size_t index = 0; index < count_of<Category>; ++index) {
    const auto kind = static_cast<Category>(index);
    LootCategory& category = categories[kind];
    category.item_ids.clear();
    for (const std::string& name : category.items.names()) {
      const std::string key = fmt::format("loot.categories.{}.items.{}", name_of(kind), name);
      const ItemId id = complaints.resolve(key, "item", name, items);
      if (id && items[id].category() != kind) {
        complaints.add(key,
                       fmt::format("'{}' belongs in the category {}", name, name_of(items[id].category())));
      }
      category.item_ids.push_back(id);
    }
  }
}

std::vector<LootDrop> roll_loot(std::span<const LootSpot> spots, const LootSettings& settings,
                                const Items& items, Random& random) {
  // A stream for each spot, so that the loot in sight does not give away the rest.
  const std::uint64_t seed = random.next_seed();
  std::vector<LootDrop> drops;
  for (std::uint32_t spot = 0; spot < spots.size(); ++spot) {
    Random own = Random::secret(seed, "spot", spot);
    if (!own.chance(settings.spot_chance)) continue;
    for (int left = own.between(settings.least_items, settings.most_items); left > 0; --left) {
      const ItemId item = roll_item(settings, own);
      drops.push_back({spot, scatter(fresh_stack(item, items), spots[spot], own), false});
      if (const auto& weapon = items[item].weapon) {
        drops.push_back({spot, scatter(fresh_stack(weapon->ammo_item, items), spots[spot], own), true});
      }
    }
  }
  return drops;
}

std::vector<double> expected_rates(const LootSettings& settings, const Items& items) {
  double all_categories = 0;
  for (const LootCategory& category : settings.categories.values) all_categories += category.weight;
  std::vector<double> rates(items.size());
  for (const LootCategory& category : settings.categories.values) {
    if (category.weight == 0) continue;
    const double per_weight = category.weight / all_categories / total_weight(category);
    auto id = category.item_ids.begin();
    for (const float weight : category.items) rates[(id++)->index()] += weight * per_weight;
  }
  return rates;
}

}  // namespace shackle
