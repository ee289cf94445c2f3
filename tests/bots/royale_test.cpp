#include <gtest/gtest.h>

#include "shackle/modes/royale/server/bot_goals.hpp"
#include "shackle/modes/royale/server/mode.hpp"
#include "support/bot_yard.hpp"

namespace shackle {
namespace {

using test::Sketch;
using test::Yard;

TEST(RoyaleGoals, CountsTheSecondsUntilTheWallPasses) {
  Yard yard{Sketch{}};
  royale::State state;
  const royale::Goals goals{state, {}};
  EXPECT_FALSE(goals.safe_area(yard.world, {500, 0}));
  state.zone = {1, {{0, 0}, 100}, {{20, 0}, 40}, 0, to_ticks(10), to_ticks(50), 1};
  EXPECT_NEAR(goals.safe_area(yard.world, {80, 0})->seconds_left, 30, 0.1F);
  EXPECT_NEAR(goals.safe_area(yard.world, {-80, 0})->seconds_left, 20, 0.1F);
  EXPECT_EQ(goals.safe_area(yard.world, {120, 0})->seconds_left, 0);
  EXPECT_GT(goals.safe_area(yard.world, {30, 0})->seconds_left, 600);
}

TEST(RoyaleGoals, IsBoldOnlyWhileTheMatchLagsItsPace) {
  Yard yard{Sketch{}, {}, 1, 20};
  const royale::State state;
  const royale::Goals goals{state, {.phases = {{.wait_seconds = 300, .shrink_seconds = 200}}}};
  EXPECT_EQ(goals.boldness(yard.world), 0);
  yard.world.tick = to_ticks(250);
  EXPECT_EQ(goals.boldness(yard.world), 1);
  for (Character& character : std::span{yard.world.characters}.subspan(4)) character.mover.move = Move::dead;
  EXPECT_EQ(goals.boldness(yard.world), 0);
}

TEST(RoyaleGoals, KeepsItsLeastBoldnessOnceLootingIsOver) {
  Yard yard{Sketch{}, {}, 1, 20};
  const royale::State state;
  const royale::Goals goals{state, {.phases = {{.wait_seconds = 500}}}, {.least_boldness = 0.3F}};
  for (Character& character : std::span{yard.world.characters}.subspan(4)) character.mover.move = Move::dead;
  EXPECT_EQ(goals.boldness(yard.world), 0);
  yard.world.tick = to_ticks(300);
  EXPECT_EQ(goals.boldness(yard.world), 0.3F);
}

TEST(RoyaleGoals, BotsDropArmThemselvesAndFightAShortMatchOut) {
  Sketch sketch{40};
  for (const float x : {-27.0F, -9.0F, 9.0F, 27.0F}) {
    for (const float z : {-27.0F, -9.0F, 9.0F, 27.0F}) {
      sketch.box({x, 0, z}, {x + 5, 2.5F, z + 3});
      sketch.level.loot_spots.push_back({{x - 2, 0, z}});
      sketch.level.loot_spots.push_back({{x + 2, 0, z + 5}});
    }
  }
  Yard yard{sketch, {"loot.spot_chance=1", "flight.edge_margin=5", "flight.height=60"}, 1, 6};
  auto settings = test::must(yard.rules.tables<royale::Settings>());
  Complaints complaints;
  settings.loot.link(yard.tables.items, complaints);
  settings.zone.phases = {{15, 10, 10, 40, 5}, {0, 10, 30, 0, 10}};
  royale::RoyaleMode mode{settings};
  mode.set_up(yard.world);
  const royale::Goals goals{mode.state(), settings.zone};

  int shot_dead = 0;
  while (!mode.outcome() && yard.world.tick < to_ticks(90)) {
    for (std::size_t seat = 0; seat < yard.commands.size(); ++seat)
      yard.commands[seat] = yard.bots.command(yard.world, goals, ActorId{seat});
    step_world(yard.world, mode, yard.commands);
    for (const Event& event : yard.world.events) {
      if (const auto* death = event.as<DeathEvent>(); death != nullptr && death->weapon) ++shot_dead;
    }
  }
  ASSERT_TRUE(mode.outcome());
  EXPECT_EQ(mode.outcome()->winners.size(), 1U);
  EXPECT_GE(shot_dead, 4);
}

}  // namespace
}  // namespace shackle
