#include <gtest/gtest.h>

#include "support/bot_yard.hpp"

namespace shackle {
namespace {

using test::Sketch;
using test::Yard;

TEST(BotTeam, RevivesADownedPersonBeyondAWall) {
  Sketch sketch;
  sketch.wall_with_gap(5, 1.4F);
  Yard yard{sketch, {"match.team_size=2"}};
  Yard::stand(yard.bot, {0, 0, 0.6F});
  Yard::stand(yard.other, {0, 0, -0.6F});
  yard.other.mover.move = Move::downed;
  EXPECT_TRUE(yard.run(10, [&] { return yard.other.standing(); }));
}

TEST(BotTeam, CrawlsTowardsATeammateWhenDowned) {
  Yard yard{Sketch{}, {"match.team_size=2"}};
  Yard::stand(yard.bot, {-10, 0, 0});
  Yard::stand(yard.other, {10, 0, 0});
  yard.bot.mover.move = Move::downed;
  yard.run(5);
  EXPECT_GT(yard.bot.mover.position.x, -6);
}

TEST(BotTeam, StaysWithAPersonAndNeverShootsThem) {
  Yard yard{Sketch{30}, {"match.team_size=2", "bots.tactics.team_metres=12"}};
  Yard::stand(yard.bot, {-26, 0, -26});
  Yard::stand(yard.other, {22, 0, 22});
  yard.give(yard.bot, "rifle");
  const auto apart = [&] { return glm::distance(yard.bot.mover.position, yard.other.mover.position); };
  ASSERT_TRUE(yard.run(11, [&] { return apart() < 10; }));
  EXPECT_FALSE(yard.run(20, [&] { return apart() > 15; }));
  EXPECT_EQ(yard.count<ShotEvent>(), 0);
}

TEST(BotTeam, JumpsOnlyAfterItsPersonAndLandsBesideThem) {
  Yard yard{Sketch{30}, {"match.team_size=2"}};
  yard.play.landing = {-25, 0, -25};
  yard.bot.mover = {.position = {0, 120, 0}, .move = Move::ride};
  yard.other.mover = {.position = {18, 120, 18}, .move = Move::ride};
  const auto jumps = [&] { return yard.commands[0].buttons.has(Button::jump); };
  yard.run(2 * tick_seconds);
  EXPECT_FALSE(yard.run(1, jumps));
  yard.other.mover.move = Move::freefall;
  EXPECT_TRUE(yard.run(0.1F, jumps));
  yard.bot.mover.move = Move::freefall;
  ASSERT_TRUE(yard.run(30, [&] { return yard.bot.on_foot(); }));
  EXPECT_LT(glm::distance(map_point(yard.bot.mover.position), Vec2{18}), 12);
}

}  // namespace
}  // namespace shackle
