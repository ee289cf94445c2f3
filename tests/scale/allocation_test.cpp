#include <gtest/gtest.h>

#include "shackle/modes/royale/server/game.hpp"
#include "shackle/server/match.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

TEST(Allocations, NoStepOfARoyaleMakesAnyBetweenTheFirstAndTheLast) {
  const std::vector<std::string> settings{"flight.enabled=false", "loot.starting_items=['rifle']",
                                          "bots.pace.looting_share=0", "bots.pace.equipped_share=0.001",
                                          "bots.pace.least_boldness=1"};
  const RuleSet rules = test::must(RuleSet::load(test::must(DataFolders::locate()), "royale", settings));
  Match match{test::must(royale::load_game(rules)), 1};
  match.step();
  const std::uint64_t before = test::allocations;
  ASSERT_GT(before, 0U);
  int deaths = 0;
  int pickups = 0;
  while (match.world().tick < 15 * ticks_per_second) {
    match.step();
    for (const Event& event : match.world().events) {
      deaths += event.as<DeathEvent>() != nullptr ? 1 : 0;
      pickups += event.as<PickupEvent>() != nullptr ? 1 : 0;
    }
  }
  EXPECT_EQ(test::allocations - before, 0U);
  EXPECT_GT(deaths, 0);
  EXPECT_GT(pickups, 0);
}

}  // namespace
}  // namespace shackle
