#include <gtest/gtest.h>

#include "support/bot_yard.hpp"

namespace shackle {
namespace {

using test::Sketch;
using test::Yard;

// The bot faces north from the south, at a dummy that faces it.
void face_off(Yard& yard, std::string_view weapon, float distance) {
  Yard::stand(yard.bot, {0, 0, distance / 2});
  Yard::stand(yard.other, {0, 0, -distance / 2}, 180);
  yard.commands[1].yaw = 180;
  if (!weapon.empty()) yard.give(yard.bot, weapon);
}

std::vector<Command> first_commands(Yard& yard, float seconds) {
  std::vector<Command> given;
  yard.run(seconds, [&] {
    given.push_back(yard.commands[0]);
    return false;
  });
  return given;
}

TEST(BotSenses, ActsTheSameWhetherOrNotASilentEnemyIsBehindAWall) {
  Sketch sketch;
  sketch.box({-12, 0, -2}, {12, 4, -1});
  Yard alone{sketch};
  Yard stalked{sketch};
  face_off(stalked, "rifle", 8);
  alone.bot = stalked.bot;
  EXPECT_EQ(first_commands(alone, 5), first_commands(stalked, 5));
}

TEST(BotSenses, DoesNotSeeThroughSmoke) {
  Yard yard{Sketch{}};
  face_off(yard, "rifle", 16);
  yard.world.smokes.add({yard.other.mover.position, 6, -600, 6000});
  yard.run(1.5F);
  EXPECT_EQ(yard.count<ShotEvent>(), 0);
}

TEST(BotSenses, TurnsOnAnEnemyBehindItOnlyIfThatMakesANoise) {
  for (const bool noisy : {false, true}) {
    Sketch sketch;
    sketch.level.boundary = {};  // With no footholds it has nowhere to roam to.
    Yard yard{sketch, {"bots.senses.field_of_view=40"}};
    face_off(yard, "rifle", 16);
    yard.bot.yaw = 180;
    yard.give(yard.other, "smg");
    yard.commands[1].pitch = 60;
    yard.commands[1].buttons.set(Button::fire, noisy);
    EXPECT_EQ(yard.run(2.2F, [&] { return yard.count<ShotEvent>() > 0; }), noisy);
  }
}

TEST(BotSenses, HoldsFireAtGlass) {
  Sketch sketch;
  const MaterialId glass = sketch.level.materials.add("glass", {.blocks_sight = false});
  sketch.box({-12, 0, -0.1F}, {12, 4, 0.1F});
  sketch.level.solids.back().material = glass;
  Yard yard{sketch};
  face_off(yard, "rifle", 8);
  yard.run(3);
  EXPECT_EQ(yard.count<ShotEvent>(), 0);
}

TEST(BotFighting, FiresOnlyAfterItsReactionTime) {
  Yard yard{Sketch{}, {"bots.skills.normal.reaction_seconds=1"}};
  face_off(yard, "rifle", 8);
  ASSERT_TRUE(yard.run(3, [&] { return yard.count<ShotEvent>() > 0; }));
  EXPECT_GE(to_seconds(yard.world.tick), 0.85F);
}

TEST(BotFighting, KillsWithEveryWeaponAndWithItsFists) {
  for (const std::string_view weapon : {"pistol", "smg", "rifle", "shotgun", "sniper", ""}) {
    Yard yard{Sketch{}};
    face_off(yard, weapon, weapon.empty() ? 5 : 15);
    EXPECT_TRUE(yard.run(20, [&] { return !yard.other.alive(); })) << weapon;
  }
}

TEST(BotFighting, HitsMoreTheHigherItsSkillAndNeverAlways) {
  float worse = 0;
  for (const std::string skill : {"easy", "normal", "hard"}) {
    Yard yard{Sketch{16}, {"bots.skill=" + skill}};
    face_off(yard, "rifle", 28);
    yard.other.immortal = true;
    yard.run(20);
    const float share =
        static_cast<float>(yard.count<HitEvent>()) / static_cast<float>(yard.count<ShotEvent>());
    EXPECT_GT(share, worse) << skill;
    EXPECT_LT(share, 0.9F) << skill;
    worse = share;
  }
}

TEST(BotFighting, SparesAFarBotWhenTimidButNeverAPerson) {
  for (const bool person : {true, false}) {
    Yard yard{Sketch{16}};
    face_off(yard, "rifle", 28);
    yard.play.bold = 0;
    if (!person) yard.bot_seats.insert(1);
    EXPECT_EQ(yard.run(2, [&] { return yard.count<ShotEvent>() > 0; }), person);
  }
}

TEST(BotFighting, HealsBehindCoverWhenBadlyHurt) {
  Sketch sketch;
  sketch.box({2, 0, 5}, {10, 2, 5.5F});
  sketch.box({-10, 0, 5}, {-2, 2, 5.5F});
  Yard yard{sketch, {"bots.skill=hard"}};
  face_off(yard, "pistol", 16);
  yard.give(yard.bot, "medkit");
  yard.give(yard.other, "rifle");
  yard.other.immortal = true;
  yard.bot.health = 20;
  ASSERT_TRUE(yard.run(15, [&] { return yard.count<HealedEvent>() > 0; }));
  EXPECT_FALSE(yard.world.sees(eye_position(yard.other.mover, yard.tables.body),
                               eye_position(yard.bot.mover, yard.tables.body)));
}

TEST(BotFighting, LobsAGrenadeAtAnEnemyThatDucksBehindAWall) {
  Sketch sketch{16};
  sketch.box({-16, 0, -9}, {16, 1.3F, -8.5F});
  sketch.box({-16, 0, -13}, {16, 3, -12.5F});
  Yard yard{sketch, {"bots.skills.normal.grenade_chance=1"}};
  face_off(yard, "pistol", 20);
  yard.give(yard.bot, "frag");
  yard.run(1);
  yard.commands[1].buttons.set(Button::crouch);
  const auto blasted = [&](const Event& event) {
    return event.as<HitEvent>() && event.as<HitEvent>()->weapon == yard.item("frag") &&
           event.as<HitEvent>()->target == Yard::other_id;
  };
  EXPECT_TRUE(yard.run(6, [&] { return std::ranges::any_of(yard.world.events, blasted); }));
  EXPECT_EQ(yard.bot.health, yard.tables.combat.health);
}

TEST(BotFighting, ThrowsAtAnEnemyInTheOpenOnlyIfThatStandsStill) {
  for (const bool still : {true, false}) {
    Yard yard{Sketch{16}, {"bots.skills.normal.grenade_chance=1"}};
    face_off(yard, "rifle", 20);
    yard.give(yard.bot, "frag");
    yard.other.immortal = true;
    if (!still) yard.commands[1].move = {1, 0};
    EXPECT_EQ(yard.run(2, [&] { return yard.count<ThrowEvent>() > 0; }), still);
  }
}

TEST(BotFighting, ClosesInWithAShotgunAndKeepsItsDistanceWithARifle) {
  for (const std::string_view weapon : {"shotgun", "rifle"}) {
    Yard yard{Sketch{16}, {"bots.skills.normal.strafe_chance=0"}};
    face_off(yard, weapon, 20);
    yard.other.immortal = true;
    const auto near = [&] { return glm::distance(yard.bot.mover.position, yard.other.mover.position) < 10; };
    EXPECT_EQ(yard.run(6, near), weapon == "shotgun") << weapon;
  }
}

TEST(BotFighting, RunsFromAGrenade) {
  Yard yard{Sketch{}};
  Yard::stand(yard.bot, Vec3{0});
  yard.give(yard.bot, "medkit");
  yard.bot.health = 50;  // So that it would otherwise stay put, and heal.
  yard.world.grenades.add({Yard::other_id, yard.item("frag"), {{1, 0.1F, 0}}, to_ticks(2)});
  yard.run(2.1F);
  EXPECT_EQ(yard.bot.health, 50);
}

}  // namespace
}  // namespace shackle
