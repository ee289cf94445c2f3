// Fills a field with loot, and closes a zone on it. It needs no level, world or data file.

#include <fmt/format.h>
#include <shackle/gameplay/loot.hpp>
#include <shackle/gameplay/zone.hpp>

using namespace shackle;

int main() {
  Items items;
  items.add("bolts", {.label = "Bolts", .found_count = 6, .carry_limit = 30});
  items.add("crossbow", {.label = "Crossbow", .weapon = Weapon{.ammo = "bolts", .magazine = 1}});
  items.add("salve", {.label = "Salve", .carry_limit = 5, .healing = Healing{}});

  LootSettings loot;
  loot.categories[Category::weapon].weight = 1;
  loot.categories[Category::weapon].items.add("crossbow", 1);
  loot.categories[Category::healing].weight = 3;
  loot.categories[Category::healing].items.add("salve", 1);

  // Names become ids here, and any that name nothing are complained of.
  Complaints complaints;
  link_ammunition(items, complaints);
  loot.link(items, complaints);
  for (const auto& complaint : complaints.list())
    fmt::print(stderr, "{}: {}\n", complaint.key, complaint.text);
  if (!complaints.empty()) return 1;

  std::vector<LootSpot> spots;
  for (int z = -90; z <= 90; z += 20) {
    for (int x = -90; x <= 90; x += 20) spots.push_back({.centre = Vec3{x, 0, z}});
  }
  Random random{7, "example"};
  const std::vector<LootDrop> drops = roll_loot(spots, loot, items, random);
  fmt::print("{} items lie on {} spots\n", drops.size(), spots.size());

  const ZoneSettings zone{.phases = {{.wait_seconds = 30, .shrink_seconds = 30, .diameter = 150},
                                     {.wait_seconds = 20, .shrink_seconds = 20, .diameter = 60},
                                     {.wait_seconds = 10, .shrink_seconds = 10, .diameter = 0}}};
  const Boundary field{{{-100, -100}, {100, -100}, {100, 100}, {-100, 100}}};
  std::ptrdiff_t safe = 0;
  for (const ZoneStage& stage : plan_zone(zone, field, {}, random)) {
    safe = std::ranges::count_if(drops, [&](const LootDrop& drop) {
      return !stage.hurts(map_point(drop.item.position), stage.shrink_end);
    });
    fmt::print("after {:.0f} s, {} of them are inside circle {}\n", to_seconds(stage.shrink_end), safe,
               stage.phase);
  }
  return !drops.empty() && safe == 0 ? 0 : 1;
}
