#include <gtest/gtest.h>

#include "shackle/sim/event_json.hpp"
#include "support/arena.hpp"

namespace shackle {
namespace {

// Seats 0, 1 and 2 are a team, and 3, 4 and 5 their enemies. Seat 3 has downed seat 0, and seat 1 stands
// beside it.
class Downed : public testing::Test {
 protected:
  Downed() {
    arena.harm(0, 100, Cause::weapon, enemy);
    arena.run();
  }

  void start_revive() {
    arena.command(1).target = ActorId{0};
    arena.command(1).buttons.set(Button::use);
    arena.run(120);
    ASSERT_EQ(arena[0].revive.partner, ActorId{1});
  }

  void expect_revive_stopped() {
    arena.run(2);
    EXPECT_EQ(arena[0].revive, Revive{});
    EXPECT_EQ(arena[1].revive, Revive{});
    arena.run(400);
    EXPECT_TRUE(arena.all<RevivedEvent>().empty());
  }

  static constexpr ActorId enemy{3};
  test::Arena arena{
      test::Sketch{60}.level, {{0, 0, 0}, {1, 0, 0}, {9, 0, 0}, {0, 0, 1}, {0, 0, 9}, {9, 0, 9}}, 3};
};

TEST_F(Downed, CrawlsAndCannotFight) {
  ASSERT_EQ(arena.all<DownedEvent>().size(), 1U);
  arena.give(0, "smg");
  arena.command(0).move = {0, 1};
  arena.command(0).buttons.set(Button::fire);
  arena.command(0).buttons.set(Button::jump);
  arena.run(60);
  EXPECT_NEAR(arena[0].mover.position.z, -1.2F, 0.05);
  EXPECT_TRUE(arena.all<ShotEvent>().empty());
}

TEST_F(Downed, BleedingOutCreditsWhoeverDownedThem) {
  arena.run(to_ticks(39.5F));
  EXPECT_TRUE(arena[0].alive());
  arena.run(60);
  const DeathEvent death = arena.all<DeathEvent>().at(0);
  EXPECT_EQ(death.cause, Cause::bleed_out);
  EXPECT_EQ(death.by, enemy);
  EXPECT_EQ(arena[3].score.kills, 1);
}

TEST_F(Downed, TheZoneCreditsWhoeverDownedThem) {
  arena.harm(0, 500, Cause::zone);
  arena.run();
  const DeathEvent death = arena.all<DeathEvent>().at(0);
  EXPECT_EQ(death.cause, Cause::zone);
  EXPECT_EQ(death.by, enemy);
}

TEST_F(Downed, AnEnemyWhoFinishesThemGetsTheKill) {
  arena.harm(0, 500, Cause::weapon, ActorId{4});
  arena.run();
  EXPECT_EQ(arena.all<DeathEvent>().at(0).by, ActorId{4});
}

TEST_F(Downed, DiesWhenTheLastOfTheTeamFallTogether) {
  arena.harm(1, 100, Cause::weapon, ActorId{4});
  arena.harm(2, 100, Cause::fall);
  arena.run();
  EXPECT_EQ(arena.all<DownedEvent>().size(), 1U);
  ASSERT_EQ(arena.all<DeathEvent>().size(), 3U);
  EXPECT_EQ(arena.all<DeathEvent>()[2].cause, Cause::weapon);
  EXPECT_EQ(arena[3].score.kills, 1);
  EXPECT_EQ(arena[4].score.kills, 1);
}

TEST_F(Downed, IsRevivedInTimeAndTheCreditIsForgotten) {
  start_revive();
  arena.run(179);
  EXPECT_TRUE(arena[0].downed());
  arena.run();
  EXPECT_EQ(arena.all<RevivedEvent>().at(0).by, ActorId{1});
  EXPECT_EQ(arena[0].health, 30);
  EXPECT_FALSE(arena[0].downed_by);
}

TEST_F(Downed, IsNotRevivedByAnEnemy) {
  arena.command(3).target = ActorId{0};
  arena.command(3).buttons.set(Button::use);
  expect_revive_stopped();
}

TEST_F(Downed, TwoHelpersAreNoQuickerThanOne) {
  arena[2].mover.position = {-1, 0, 0};
  start_revive();
  arena.command(2) = arena.command(1);
  arena.run(170);
  EXPECT_TRUE(arena[0].downed());
}

TEST_F(Downed, OfTwoHelpersWhoStartTogetherTheNearerRevives) {
  arena[2].mover.position = {-0.7F, 0, 0};
  arena.command(1).target = ActorId{0};
  arena.command(1).buttons.set(Button::use);
  arena.command(2) = arena.command(1);
  arena.run();
  EXPECT_EQ(arena[0].revive.partner, ActorId{2});
}

TEST_F(Downed, ReviveStopsWhenTheHelperLetsGo) {
  start_revive();
  arena.command(1).buttons = {};
  expect_revive_stopped();
}

TEST_F(Downed, ReviveStopsWhenTheHelperWalksOff) {
  start_revive();
  arena.command(1).move = {1, 0};
  arena.run(30);
  expect_revive_stopped();
}

TEST_F(Downed, ReviveStopsWhenThePatientCrawlsOff) {
  start_revive();
  arena.command(0).move = {-1, 0};
  arena.run(70);
  expect_revive_stopped();
}

TEST_F(Downed, ReviveStopsWhenThePatientDies) {
  start_revive();
  arena.harm(0, 500, Cause::weapon, enemy);
  expect_revive_stopped();
}

TEST_F(Downed, ReviveStopsWhenTheHelperIsDownedOnItsLastTick) {
  start_revive();
  arena.run(179);
  arena.harm(1, 100, Cause::weapon, enemy);
  expect_revive_stopped();
}

TEST_F(Downed, ReviveStopsWhenTheHelperDies) {
  start_revive();
  arena.harm(1, 100, Cause::weapon, enemy);
  arena.harm(2, 100, Cause::weapon, enemy);
  expect_revive_stopped();
}

TEST(Teams, ShotsPassThroughTeammates) {
  test::Arena arena{test::Sketch{}.level, {{0, 0, 4}, {0, 0, 2}, {0, 0, 0}}, 2};
  arena.give(0, "pistol");
  arena.aim(0, arena.centre(2));
  arena.tap(0, Button::fire);
  EXPECT_EQ(arena.all<HitEvent>().at(0).target, ActorId{2});
  EXPECT_EQ(arena[1].health, 100);
}

TEST(EventJson, NamesStayTextAndNoneIsNull) {
  const std::vector<std::string> actors{"a\"\n\xff\xc3\xa9"};
  const Event event{7, DeathEvent{{ActorId{0}, {}, Cause::zone, {}}}};
  EXPECT_EQ(
      event_json(event, {actors}),
      R"({"tick": 7, "type": "death", "actor": "a\"\u000a\ufffdé", "by": null, "cause": "zone", "weapon": null})");
}

}  // namespace
}  // namespace shackle
