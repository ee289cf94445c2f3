#include "shackle/gameplay/sight.hpp"

#include <gtest/gtest.h>

#include "shackle/gameplay/outline.hpp"
#include "shackle/modes/royale/island/island.hpp"
#include "support/arena.hpp"
#include "support/fog_survey.hpp"

namespace shackle {
namespace {

/// A wall across Z, with a square hole if `width` is not 0.
BrushSpace pierced_wall(Vec3 hole, float width) {
  const Box wall = Box::around(hole, {50, 50, 0.002F});
  const Vec3 half{width / 2};
  std::vector<Brush> brushes;
  for (const int axis : {0, 1}) {
    Box before = wall;
    Box after = wall;
    before.max[axis] = (hole - half)[axis];
    after.min[axis] = (hole + half)[axis];
    brushes.push_back(Brush::make(before));
    brushes.push_back(Brush::make(after));
  }
  return BrushSpace{std::move(brushes)};
}

TEST(Sight, FindsAFigureThroughAnyOpeningOfThirtyCentimetres) {
  Random random{2};
  const Body body;
  for (int trial = 0; trial < 500; ++trial) {
    const float distance = random.uniform(4, 600);
    const Vec3 eye{random.uniform(-0.2F, 0.2F) * distance, 1.65F, distance};
    const Pose pose{.yaw = random.uniform(-180, 180)};
    const Vec3 part = centre_of(static_cast<BodyPart>(random.below(count_of<BodyPart>)), pose, body);
    Vec3 hole = approach(part, eye, trial % 2 == 0 ? 1 : random.uniform(1, distance - 1));
    hole += Vec3{random.in_disc(0.14F), 0};
    for (const float width : {narrowest_opening_metres, 0.0F}) {
      const BrushSpace space = pierced_wall(hole, width);
      SightMemory memory;
      EXPECT_EQ(Sight(space, {}, 0, 0).sees(eye, outline_of(pose, body, space), memory), width > 0) << trial;
    }
  }
}

TEST(Sight, AnEyeInABushSeesOutButNotIn) {
  const BrushSpace space{{Brush::make(Box::around(Vec3{0}, Vec3{1}), Blocks::sight)}};
  const Sight sight{space, {}, 0, 0};
  SightMemory memory;
  EXPECT_FALSE(sight.sees({9, 0, 0}, Vec3{0}, memory));
  EXPECT_TRUE(sight.sees(Vec3{0}, Vec3{9, 0, 0}, memory));
}

TEST(Sight, SmokeHidesUntilItThinsButNotAtArmsLength) {
  const BrushSpace space;
  const std::array smokes{Smoke{Vec3{0}, 5, 0, 1000}};
  SightMemory memory;
  EXPECT_FALSE(Sight(space, smokes, 500, 500).sees({9, 0, 0}, Vec3{-9, 0, 0}, memory));
  EXPECT_TRUE(Sight(space, smokes, 500, 1000).sees({9, 0, 0}, Vec3{-9, 0, 0}, memory));
  EXPECT_TRUE(Sight(space, smokes, 500, 500).sees({1, 0, 0}, Vec3{0}, memory));
}

TEST(Sight, ADoorIsNotRememberedOnceItHasOpened) {
  test::Sketch sketch;
  sketch.door({-2, 0, 0}, {2, 3, 0.1F}, {5, 0, 0});
  const LevelCollision collision{sketch.level};
  SightMemory memory;
  for (const bool open : {false, true}) {
    const std::array doors{DoorState{.open = open}};
    const LevelSpace space{collision, doors, 1};
    EXPECT_EQ(Sight(space, {}, 0, 0).sees({0, 1, 5}, Box::around({0, 1, -5}, Vec3{0.5F}), memory), open);
  }
}

// A sample of what bench-fog judges.
TEST(Sight, AnOutlineHoldsTheHeadBesideAnOverhang) {
  test::Sketch sketch;
  sketch.box({0.31F, 1, -2}, {3, 1.2F, 2});
  const LevelCollision collision{sketch.level};
  const Body body;
  EXPECT_GE(outline_of({.crouch = 1, .move = Move::crouch}, body, collision.fixed()).max.y,
            body.crouched_height);
}

TEST(Sight, OnTheIslandNobodyVisibleIsWithheldAndMostOfTheHiddenAre) {
  const Level level = test::must(royale::assemble_island(test::royale_rules()));
  const LevelCollision collision{level};
  Tables tables = test::game_tables();
  tables.match.players = 2;
  test::FogSurvey survey{{&tables, &level, &collision}};
  test::FogTally tally;
  for (int pair = 0; pair < 1500; ++pair)
    survey.judge(static_cast<test::Encounter>(std::max(pair % 4 - 1, 0)), tally);
  EXPECT_GT(tally.visible, 300);
  EXPECT_GT(tally.hidden, 300);
  EXPECT_EQ(tally.missed.size(), 0U);
  EXPECT_GT(tally.withheld_share(0), 0.88);
}

}  // namespace
}  // namespace shackle
