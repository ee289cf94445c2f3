#include <gtest/gtest.h>

#include "shackle/replication/fog.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"

namespace shackle {
namespace {

/// By snapshot of 20 s, whether a lookout in a crowd knows of an enemy who stands just behind a wall with a
/// low hatch in it.
std::vector<bool> known_at(float metres, float hatch_metres, bool is_hit = false) {
  test::Sketch sketch{400};
  sketch.wall_with_gap(0, hatch_metres);
  sketch.box({-3, hatch_metres, -0.1F}, {3, 3, 0.1F});
  const std::vector<std::string> settings{"match.players=2", "fog.crowd_lookouts=0"};
  const auto tables = test::must(
      test::must(RuleSet::load(test::must(DataFolders::locate()), "royale", settings)).tables<Tables>());
  const LevelCollision collision{sketch.level};
  World world{{&tables, &sketch.level, &collision}, 1};
  world.characters[0].mover = {.position = {0, 0, metres}, .grounded = true};
  world.characters[1].mover = {.position = {0, 0, -1}, .grounded = true};
  Fog fog{world};
  std::vector<bool> known;
  for (; world.tick < 20 * ticks_per_second; ++world.tick) {
    fog.post(ActorId{0});
    fog.look();
    if (is_hit && world.tick == 0) fog.note_hit(ActorId{0}, ActorId{1});
    if (world.tick % 2 == 0) known.push_back(fog.known_to(ActorId{0}).has(ActorId{1}));
  }
  return known;
}

/// Until it is known for good.
float seconds_late(const std::vector<bool>& known) {
  return static_cast<float>(known.rend() - std::find(known.rbegin(), known.rend(), false)) / 30;
}

TEST(FogInACrowd, TheFurtherAnEnemyInPlainSightTheLaterItMayBeSent) {
  EXPECT_EQ(seconds_late(known_at(90, 2.9F)), 0);
  EXPECT_LE(seconds_late(known_at(150, 2.9F)), 0.8F);
  EXPECT_LE(seconds_late(known_at(350, 2.9F)), 1.6F);
}

TEST(FogInACrowd, OneWhoShowsOnlyThroughAHatchIsFoundInTheEndAndThenKept) {
  EXPECT_EQ(seconds_late(known_at(30, 0.5F)), 0);
  EXPECT_LE(seconds_late(known_at(90, 0.5F)), 1.6F);
  EXPECT_LE(seconds_late(known_at(150, 0.5F)), 6.4F);
  EXPECT_LE(seconds_late(known_at(350, 0.5F)), 12.8F);
}

TEST(FogInACrowd, OneWhoHitsFromAHatchIsSentAtOnce) {
  ASSERT_GT(seconds_late(known_at(350, 0.5F)), 1);
  EXPECT_LE(seconds_late(known_at(350, 0.5F, true)), 0.2F);
}

TEST(FogInACrowd, OneBehindAWallIsNeverSent) {
  for (const float metres : {30.0F, 90.0F, 350.0F})
    EXPECT_EQ(known_at(metres, 0, true), std::vector<bool>(600)) << metres;
}

}  // namespace
}  // namespace shackle
