#include <gtest/gtest.h>

#include "shackle/modes/royale/island/island.hpp"
#include "support/results.hpp"

namespace shackle::royale {
namespace {

Level island_with(const std::vector<std::string>& settings) {
  return test::must(
      assemble_island(test::must(RuleSet::load(test::must(DataFolders::locate()), "royale", settings))));
}

float width_of(const Level& level) { return glm::distance(level.boundary[0], level.boundary[1]); }

TEST(IslandSize, FollowsTheSeatsWithMorePlacesToLoot) {
  const Level usual = island_with({"match.players=100"});
  const Level large = island_with({"match.players=1000"});
  EXPECT_EQ(width_of(island_with({"match.players=4"})), width_of(usual));
  EXPECT_EQ(width_of(large), 1000);
  EXPECT_GT(large.loot_spots.size(), 2 * usual.loot_spots.size());
}

TEST(IslandSize, CanBeSetOutrightAsTheBenchmarksDo) {
  EXPECT_EQ(width_of(island_with({"island.width=324"})), 324);
  EXPECT_EQ(width_of(island_with({"island.width=70"})), 70);
}

}  // namespace
}  // namespace shackle::royale
