#include <gtest/gtest.h>

#include "support/bot_yard.hpp"

namespace shackle {
namespace {

using test::Sketch;
using test::Yard;

constexpr std::array all_physiques{Physique::light, Physique::medium, Physique::heavy};

void enter_as(Yard& yard, Physique physique, Vec3 position, float yaw = 0) {
  set_physique(yard.bot, physique, yard.tables);
  Yard::stand(yard.bot, position, yaw);
}

bool gets_to(Yard& yard, Vec3 goal, float seconds) {
  yard.play.sent_to = goal;
  return yard.run(seconds, [&] { return glm::distance(yard.bot.mover.position, goal) < 0.8F; });
}

const LinkCounts& counts_of(const Yard& yard, LinkKind kind) {
  return yard.bots.link_tally()[yard.bot.physique][kind];
}

Sketch across(float bottom, float top, float depth = 0.1F) {
  Sketch sketch{10};
  sketch.box({-10, bottom, -depth}, {10, top, 0});
  return sketch;
}

TEST(BotParkour, TakesEachKindOfLinkWithEachBodyThatCanFromAnyDirection) {
  Sketch roofs{10};
  roofs.box({-5, 0, 2.5F}, {5, 6, 9});
  roofs.box({-5, 0, -9}, {5, 6, -2.5F});
  struct Case {
    Sketch sketch;
    LinkKind kind;
    std::size_t bodies;  ///< Counting from the lightest.
    float from_height = 0;
    float to_height = 0;
  };
  for (const Case& each :
       {Case{across(0, 0.6F), LinkKind::hop, 3}, Case{across(0, 1.1F), LinkKind::vault, 3},
        Case{across(0, 2.2F, 9), LinkKind::mantle, 2, 0, 2.2F},
        Case{across(0, 3.2F, 9), LinkKind::wall_hop, 1, 0, 3.2F},
        Case{across(1.3F, 5, 1), LinkKind::slide, 3}, Case{roofs, LinkKind::leap, 2, 6, 6}}) {
    Yard yard{each.sketch};
    for (const Physique physique : std::span{all_physiques}.first(each.bodies)) {
      SCOPED_TRACE(testing::Message() << name_of(each.kind) << ", " << name_of(physique));
      for (const Vec2 from : {Vec2{0, 8}, Vec2{-4, 3.4F}, Vec2{4, 4}}) {
        enter_as(yard, physique, at_height(from, each.from_height), from.x * 40);
        EXPECT_TRUE(gets_to(yard, {0, each.to_height, -7.5F}, 6)) << from.x;
        yard.run(1);
      }
      const LinkCounts& counts = counts_of(yard, each.kind);
      EXPECT_EQ(counts.completed, 3);
      EXPECT_EQ(counts.failed + counts.refused, 0);
      EXPECT_EQ(yard.bot.health, yard.tables.full_health(physique));
    }
  }
}

TEST(BotParkour, VaultsAFenceWithoutBreakingStride) {
  Yard yard{across(0, 1.1F)};
  enter_as(yard, Physique::medium, {0, 0, 8});
  EXPECT_TRUE(gets_to(yard, {0, 0, -8}, 17.5F / yard.tables.movement.sprint_speed));
}

TEST(BotParkour, GoesForLootOnARoofOnlyIfItCanClimbThereAndComesDownAgain) {
  Sketch sketch{14};
  sketch.box({-2, 0, -2}, {2, 2.2F, 2});
  sketch.level.loot_spots = {{{0, 2.2F, 0}}};
  for (const Physique physique : {Physique::medium, Physique::heavy}) {
    Yard yard{sketch};
    enter_as(yard, physique, {0, 0, 9});
    yard.lay("rifle", {0, 2.2F, 0});
    const bool climbs = physique == Physique::medium;
    EXPECT_EQ(yard.run(6, [&] { return yard.count<PickupEvent>() > 0; }), climbs);
    yard.play.safe = SafeArea{{{-10, -10}, 3}, 0};
    EXPECT_TRUE(
        yard.run(8, [&] { return yard.play.safe->area.contains(map_point(yard.bot.mover.position)); }));
    EXPECT_EQ(counts_of(yard, LinkKind::drop).completed, climbs ? 1 : 0);
  }
}

TEST(BotParkour, StaysOutOfAPitThatItCouldNotLeaveUnlessSentThere) {
  Sketch sketch{14};
  sketch.box({-14, 0, -14}, {14, 2.2F, -3});
  sketch.box({-14, 0, 3}, {14, 2.2F, 14});
  sketch.box({-14, 0, -3}, {-3, 2.2F, 3});
  sketch.box({3, 0, -3}, {14, 2.2F, 3});
  Yard yard{sketch};
  enter_as(yard, Physique::heavy, {0, 2.2F, 4});
  yard.lay("rifle", {0, 0, -1});
  EXPECT_FALSE(yard.run(6, [&] { return yard.bot.mover.position.y < 2; }));
  EXPECT_TRUE(gets_to(yard, {0, 0, 0}, 8));
}

TEST(BotParkour, TriesAgainAfterBeingKnockedOffALink) {
  Yard yard{across(0, 2.2F, 9)};
  enter_as(yard, Physique::medium, {0, 0, 8});
  yard.play.sent_to = Vec3{0, 2.2F, -6};
  ASSERT_TRUE(yard.run(3, [&] { return yard.bot.mover.move == Move::mantle; }));
  Yard::stand(yard.bot, {0, 0, -9.7F});
  EXPECT_TRUE(gets_to(yard, {0, 2.2F, -6}, 12));
  EXPECT_EQ(counts_of(yard, LinkKind::mantle).failed, 1);
}

TEST(BotParkour, RefusesALinkThatIsBlockedAndTakesAnother) {
  Sketch sketch = across(0, 1.1F);
  Yard yard{sketch};
  sketch.level = yard.baked->level;
  sketch.box({-3, 0, -0.3F}, {3, 5, -0.1F});
  LevelCollision collision{sketch.level};
  World world{{&yard.tables, &sketch.level, &collision}, 1};
  Yard::stand(world[Yard::bot_id], {0, 0, 6});
  yard.play.sent_to = Vec3{0, 0, -6};
  while (world.tick < to_ticks(12) && world[Yard::bot_id].mover.position.z > -5) {
    yard.commands[0] = yard.bots.command(world, yard.play, Yard::bot_id);
    step_world(world, yard.play, yard.commands);
  }
  const LinkCounts& counts = counts_of(yard, LinkKind::vault);
  EXPECT_GE(counts.refused, 1);
  EXPECT_EQ(counts.started, 1);
  EXPECT_EQ(counts.completed, 1);
}

TEST(BotParkour, CountsALinkThatDeathCutShort) {
  Yard yard{across(0, 2.2F, 9)};
  enter_as(yard, Physique::medium, {0, 0, 5});
  yard.play.sent_to = Vec3{0, 2.2F, -6};
  ASSERT_TRUE(yard.run(3, [&] { return yard.bot.mover.move == Move::mantle; }));
  yard.bot.mover.move = Move::dead;
  yard.run(0.2F);
  EXPECT_EQ(counts_of(yard, LinkKind::mantle).cut_short, 1);
  EXPECT_EQ(counts_of(yard, LinkKind::mantle).failed, 0);
}

TEST(BotPhysique, IsDrawnByItsSharesUnlessOneIsForced) {
  Yard yard{Sketch{4}, {}, 1, 90};
  const auto drawn = [&](const std::vector<std::string>& settings) {
    draw_physiques(yard.world, test::must(test::royale_rules(settings).table<BotSettings>("bots")));
    EnumArray<Physique, int> counts;
    for (const Character& character : yard.world.characters) {
      ++counts[character.physique];
      EXPECT_EQ(character.health, yard.tables.full_health(character.physique));
    }
    return counts;
  };
  for (const int count : drawn({}).values) EXPECT_NEAR(count, 30, 15);
  EXPECT_EQ(drawn({"bots.physique_shares.light=0"})[Physique::light], 0);
  EXPECT_EQ(drawn({"bots.physique=heavy"})[Physique::heavy], 90);
}

}  // namespace
}  // namespace shackle
