#include <gtest/gtest.h>

#include "support/bot_yard.hpp"

namespace shackle {
namespace {

using test::Sketch;
using test::Yard;

bool runs_to(Yard& yard, Vec2 point, float seconds) {
  yard.play.safe = SafeArea{{point, 3}, 0};
  return yard.run(seconds, [&] { return yard.play.safe->area.contains(map_point(yard.bot.mover.position)); });
}

TEST(BotTravel, OpensADoorOnItsWay) {
  Sketch sketch;
  sketch.wall_with_gap(7, 1.4F);
  sketch.door({6.3F, 0, -0.05F}, {7.7F, 3, 0.05F}, {1.4F, 0, 0});
  Yard yard{sketch};
  Yard::stand(yard.bot, {-6, 0, 6});
  EXPECT_TRUE(runs_to(yard, {-6, -6}, 8));
  EXPECT_TRUE(yard.world.doors[0].open);
  EXPECT_TRUE(yard.bots.wants_to_travel(Yard::bot_id));
}

TEST(BotTravel, ClimbsARampToHighGround) {
  Sketch sketch;
  sketch.ramp({-3, 0, 8}, {2, 3, 10});
  sketch.box({2, 0, -12}, {12, 3, 12});
  Yard yard{sketch};
  Yard::stand(yard.bot, {-6, 0, -6});
  EXPECT_TRUE(runs_to(yard, {6, -6}, 10));
}

TEST(BotTravel, JumpsAParapetOnTheSideWithTheShortestFall) {
  Sketch sketch{16};
  sketch.box({-3, 0, -3}, {3, 7, 3});
  for (const float edge : {-3.0F, 2.8F}) {
    sketch.box({edge, 7, -3}, {edge + 0.2F, 7.8F, 3});
    sketch.box({-3, 7, edge}, {3, 7.8F, edge + 0.2F});
  }
  sketch.box({3, 0, -3}, {11, 4, 3});
  sketch.ramp({-2, 0, 3}, {5, 4, 6});
  sketch.box({5, 0, 3}, {11, 4, 6});
  Yard yard{sketch};
  Yard::stand(yard.bot, {0, 7, 0});
  EXPECT_TRUE(runs_to(yard, {-10, -10}, 15));
  EXPECT_EQ(yard.bot.health, yard.tables.combat.health);
}

TEST(BotTravel, WorksItselfPastSomethingThatTheMeshDoesNotKnow) {
  Yard yard{Sketch{}};
  Sketch littered;
  littered.box({-1.5F, 0, -0.2F}, {5.5F, 0.7F, 0.2F});
  const LevelCollision collision{littered.level};
  World world{{&yard.tables, &littered.level, &collision}, 1};
  Yard::stand(world[Yard::bot_id], {2, 0, 8});
  world[Yard::other_id] = yard.other;
  yard.play.safe = SafeArea{{{2, -10}, 2}, 0};
  while (world.tick < to_ticks(10) && world[Yard::bot_id].mover.position.z > -5) {
    yard.commands[0] = yard.bots.command(world, yard.play, Yard::bot_id);
    step_world(world, yard.play, yard.commands);
  }
  EXPECT_LE(world[Yard::bot_id].mover.position.z, -5);
}

TEST(BotTravel, LootsOnWhileTheZoneLeavesTimeAndLeavesWhenItDoesNot) {
  for (const float seconds_left : {200.0F, 3.0F}) {
    Yard yard{Sketch{}};
    Yard::stand(yard.bot, {6, 0, 6});
    yard.lay("rifle", {10, 0, 10});
    yard.play.safe = SafeArea{{{-8, -8}, 3}, seconds_left};
    yard.run(2.5F);
    EXPECT_EQ(yard.count<PickupEvent>(), seconds_left > 100 ? 1 : 0);
  }
}

TEST(BotTravel, GlidesToItsLandingFromNearAndFar) {
  for (const float away : {10.0F, 190.0F}) {
    Yard yard{Sketch{}};
    yard.bot.mover = {.position = {away, 170, 0}, .move = Move::freefall};
    yard.play.landing = {-4, 0, 5};
    ASSERT_TRUE(yard.run(40, [&] { return yard.bot.on_foot(); }));
    EXPECT_LT(glm::distance(yard.bot.mover.position, yard.play.landing), 1.5F) << away;
  }
}

TEST(BotTravel, IsTheSameForTheSameSeed) {
  const auto hash_after_play = [](std::uint64_t seed) {
    Yard yard{Sketch{}, {}, seed};
    yard.bot_seats = {0, 1};
    Yard::stand(yard.bot, {0, 0, 8});
    Yard::stand(yard.other, {0, 0, -8}, 180);
    yard.give(yard.bot, "smg");
    yard.give(yard.other, "rifle");
    yard.run(3);
    return std::pair{state_hash(yard.world, yard.play), yard.bot.yaw};
  };
  EXPECT_EQ(hash_after_play(1), hash_after_play(1));
  EXPECT_NE(hash_after_play(1).second, hash_after_play(2).second);
}

}  // namespace
}  // namespace shackle
