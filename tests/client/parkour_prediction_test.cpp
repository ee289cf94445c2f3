#include <map>

#include <gtest/gtest.h>

#include "support/online.hpp"

namespace shackle {
namespace {

// The yard, with rings of things to get past around its middle.
Level gym_level() {
  test::Sketch sketch;
  sketch.level = test::yard_level();
  for (const float side : {-1.0F, 1.0F}) {
    sketch.box({-4, 0, 2.5F * side}, {4, 1.1F, 2.5F * side + 0.1F});
    sketch.box({4.5F * side, 1.3F, -3}, {4.5F * side + 0.4F, 4, 3});
    sketch.box({-9, 0, 8 * side - 1}, {0, 2.2F, 8 * side + 1});
    sketch.box({0, 0, 8 * side - 1}, {9, 3.3F, 8 * side + 1});
  }
  return sketch.level;
}

struct Freerunner {
  explicit Freerunner(const LinkConditions& link) {
    online.director.next_step = [](World& world) {
      set_physique(world.characters[0], Physique::light, world.tables);
    };
    online.network.set_conditions(link);
  }

  // Runs about with the parkour button held, turning now and then, and jumping and crouching by hand.
  void run(double seconds) {
    online.run(seconds, [&] {
      const WorldView* view = person.client->view();
      if (view == nullptr) return;
      ++ticks_in[view->character.mover.move];
      Command& command = person.commands[0];
      command.move = {0, 1};
      command.buttons.set(Button::parkour);
      command.buttons.set(Button::jump, random.chance(0.005F));
      command.buttons.set(Button::crouch, random.chance(0.003F));
      if (!random.chance(0.012F)) return;
      command.yaw = yaw_of(at_height(random.in_disc(7), 0) - view->character.mover.position);
      command.pitch = random.uniform(-30, 30);
    });
  }

  test::Online online{
      {"match.players=1", "movement.fall_damage_per_metre=0"}, {.lobby_seconds = 0.5F}, gym_level()};
  test::Person& person = online.join();
  Random random{3};
  std::map<Move, int> ticks_in;
};

TEST(ParkourPrediction, NeedsNoCorrectionAt150MsOnALosslessLink) {
  Freerunner runner{{.delay_seconds = 0.075}};
  runner.run(90);
  EXPECT_EQ(runner.person.client->stats().corrections, 0);
  for (const Move move : {Move::vault, Move::mantle, Move::slide, Move::wall_hop})
    EXPECT_GT(runner.ticks_in[move], 20) << name_of(move);
}

TEST(ParkourPrediction, TakesUpAMoveThatOnlyTheServerBegan) {
  Freerunner runner{{.delay_seconds = 0.075}};
  test::Online& online = runner.online;
  runner.person.commands[0].buttons.set(Button::jump);
  online.run(3);
  online.director.next_step = [](World& world) { world.characters[0].mover.position = {-4, skin, -6}; };
  bool shown = false;
  online.run(2, [&] { shown = shown || runner.person.view().character.mover.move == Move::mantle; });
  EXPECT_TRUE(shown);
  EXPECT_EQ(runner.person.client->stats().corrections, 1);
  EXPECT_NEAR(online.world().characters[0].mover.position.y, 2.2F, 0.01F);
  EXPECT_EQ(runner.person.view().character.mover, online.world().characters[0].mover);
}

}  // namespace
}  // namespace shackle
