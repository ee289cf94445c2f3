#include "shackle/gameplay/loot.hpp"

#include <gmock/gmock.h>

#include "support/arena.hpp"

namespace shackle {
namespace {

Result<LootSettings> loot_with(const std::vector<std::string>& settings = {}) {
  const RuleSet rules = test::must(RuleSet::load(test::royale_rules().data(), "royale", settings));
  auto loot = rules.table<LootSettings>("loot");
  if (!loot) return loot;
  Complaints complaints;
  loot->link(test::game_tables().items, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();
  return loot;
}

class Loot : public testing::Test {
 protected:
  const Items& items = test::game_tables().items;
  LootSettings settings = test::must(loot_with());
  std::vector<LootSpot> spots{2000, LootSpot{{10, 2, -30}, {2, 1}, 30}};

  std::vector<LootDrop> roll(std::uint64_t seed) const {
    Random random{seed};
    return roll_loot(spots, settings, items, random);
  }
};

TEST_F(Loot, RatesFitTheWeightsOverManySeeds) {
  std::vector<double> counts(items.size());
  double rolls = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (const LootDrop& drop : roll(seed)) {
      counts[drop.item.stack.item.index()] += drop.extra ? 0 : 1;
      rolls += drop.extra ? 0 : 1;
    }
  }
  const std::vector<double> expected = expected_rates(settings, items);
  for (const ItemId id : items.ids()) {
    const double mean = expected[id.index()] * rolls;
    EXPECT_NEAR(counts[id.index()], mean, 4 * std::sqrt(mean)) << items.name(id);
  }
  EXPECT_NEAR(rolls / 20, 2000 * settings.spot_chance * 3, 80);
}

TEST_F(Loot, ExpectedRatesAreTheCategorysShareTimesTheItems) {
  settings = test::must(
      loot_with({"loot.categories={weapon={weight=1, items={pistol=1, smg=3, shotgun=0, rifle=0, sniper=0}}, "
                 "healing={weight=3}, ammo={weight=0}, armour={weight=0}, throwable={weight=0}}"}));
  EXPECT_DOUBLE_EQ(expected_rates(settings, items)[test::item("smg").index()], 0.25 * 0.75);
}

TEST_F(Loot, AUsedSpotHoldsOneToFiveItemsAndEachWeaponsAmmunition) {
  const std::vector<LootDrop> drops = roll(1);
  std::map<std::uint32_t, int> rolled;
  for (std::size_t index = 0; index < drops.size(); ++index) {
    rolled[drops[index].spot] += drops[index].extra ? 0 : 1;
    const auto& weapon = items[drops[index].item.stack.item].weapon;
    if (!weapon) continue;
    const LootDrop& rounds = drops.at(index + 1);
    ASSERT_TRUE(rounds.extra && rounds.spot == drops[index].spot &&
                rounds.item.stack.item == weapon->ammo_item);
  }
  std::map<int, int> sizes;
  for (const auto& [spot, count] : rolled) ++sizes[count];
  EXPECT_THAT(sizes, testing::ElementsAre(testing::Key(1), testing::Key(2), testing::Key(3), testing::Key(4),
                                          testing::Key(5)));
}

TEST_F(Loot, LiesInEveryQuarterOfItsTurnedSpot) {
  const Transform frame{spots[0].centre, rotation_of(spots[0].yaw)};
  const std::vector<LootDrop> drops = roll(2);
  std::array<double, 4> quarters{};
  for (const LootDrop& drop : drops) {
    const Vec3 local = frame.to_local(drop.item.position);
    ASSERT_TRUE(Box::around({}, {1, 1e-4F, 0.5F}).contains(local));
    quarters[(local.x > 0 ? 1U : 0U) + (local.z > 0 ? 2U : 0U)] += 1 / static_cast<double>(drops.size());
  }
  for (const double share : quarters) EXPECT_NEAR(share, 0.25, 0.04);
}

TEST(LootTable, BadWeightsAndReferencesAreRefused) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"loot.categories.weapon.weight=-1", "expected a number from 0"},
      {"loot.categories.weapon.items.smg=nan", "found nan"},
      {"loot.categories.healing.items={bandage=0, medkit=0}",
       "expected at least one item with a weight above 0"},
      {"loot.categories={weapon.weight=0, ammo.weight=0, armour.weight=0, throwable.weight=0, "
       "healing.weight=0}",
       "at least one category"},
      {"loot.categories.weapon.items.rifel=1", "unknown item 'rifel'; did you mean 'rifle'?"},
      {"loot.categories.weapon.items.medkit=1", "belongs in the category healing"},
      {"loot.starting_items=['spoon']", "unknown item 'spoon'"}};
  for (const auto& [setting, message] : cases)
    EXPECT_THAT(test::error_of(loot_with({setting})), testing::HasSubstr(message));
}

}  // namespace
}  // namespace shackle
