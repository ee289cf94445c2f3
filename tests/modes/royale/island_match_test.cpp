#include <gmock/gmock.h>

#include "shackle/modes/royale/server/game.hpp"
#include "shackle/modes/royale/server/mode.hpp"
#include "shackle/nav/nav_query.hpp"
#include "shackle/server/match.hpp"
#include "shackle/sim/step.hpp"
#include "support/arena.hpp"

namespace shackle::royale {
namespace {

class OnTheIsland : public testing::Test {
 protected:
  // Clear of solids, and within a player's reach of ground that some body can get to and leave.
  void expect_sound(const World& world, Vec3 position) const {
    EXPECT_FALSE(world.space().overlaps(Box::around(position + up * 0.12F, Vec3{0.1F})))
        << position.x << " " << position.y << " " << position.z;
    EXPECT_TRUE(nav.nearest_in_range(position, PhysiqueSet::all(), {1.5F, 1.2F, 1.5F}))
        << position.x << " " << position.y << " " << position.z;
  }

  std::shared_ptr<const Game> game = test::must(load_game(test::royale_rules()));
  NavQuery nav{game->level->nav};
};

TEST_F(OnTheIsland, SpawnedAndDroppedLootIsClearAndReachableOverManySeeds) {
  const Level& level = game->level->level;
  const std::vector<Command> idle(100);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    World world{game->setting(), seed};
    const MatchRules rules = game->make_rules();
    rules.mode->set_up(world);
    const std::size_t spawned = world.items.size();
    Random random{seed};
    for (Character& character : world.characters) {
      character.mover = {};
      // Half die where the loot is, indoors among walls and doors, and half anywhere.
      const Vec3 place = random.chance(0.5F) ? level.loot_spots[random.below(level.loot_spots.size())].centre
                                             : level.footholds[random.below(level.footholds.size())];
      character.mover.position = place + up * 0.4F;
      for (const char* name : {"rifle", "vest_1", "medkit"})
        character.inventory.issue(test::item(name), game->tables.items);
      world.harms.push_back({world.id_of(character), 1000, Cause::fall});
    }
    step_world(world, *rules.mode, idle);
    ASSERT_GT(spawned, 1000U);
    ASSERT_EQ(world.items.size(), spawned + 400);
    world.items.each([&](ItemHandle, const GroundItem& item) { expect_sound(world, item.position); });
  }
}

TEST_F(OnTheIsland, TheZoneClosesOnGroundThatAnyoneCanWalkTo) {
  const Level& level = game->level->level;
  const auto settings = test::must(test::royale_rules().table<ZoneSettings>("zone"));
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random{seed};
    const Vec2 end = plan_zone(settings, level.boundary, level.footholds, random).back().safe.centre;
    bool found = false;
    for (int height = 0; height < 40; ++height) {
      found = found || nav.nearest_connected(at_height(end, static_cast<float>(height)), {2, 1, 2});
    }
    EXPECT_TRUE(found) << seed;
  }
}

TEST_F(OnTheIsland, TheMatchSeedVariesFlightAndLootAndRepeatsExactly) {
  const auto hash_after = [&](std::uint64_t seed) {
    Match match{game, seed};
    while (match.world().tick < 200) match.step();
    return match.hash();
  };
  const std::uint64_t first = hash_after(1);
  EXPECT_EQ(hash_after(1), first);
  EXPECT_NE(hash_after(2), first);
}

TEST(RoyaleTables, AFirstCircleThatDoesNotFitIsRefused) {
  const std::vector<std::string> settings{"zone.phases.0.diameter=900"};
  const RuleSet rules = test::must(RuleSet::load(test::royale_rules().data(), "royale", settings));
  EXPECT_THAT(test::error_of(load_game(rules)),
              testing::HasSubstr("zone.phases[0].diameter: expected a circle that fits"));
}

}  // namespace
}  // namespace shackle::royale
