#include <gtest/gtest.h>

#include "support/arena.hpp"

namespace shackle {
namespace {

using test::Arena;
using test::item;
using test::Sketch;

// A wall one centimetre thick across Z = 0.
Level thin_wall(bool present = true) {
  Sketch sketch;
  if (present) sketch.box({-12, 0, -0.005F}, {12, 4, 0.005F});
  return sketch.level;
}

constexpr Vec3 touching_south{0, 0, 0.305F};

class EveryWeapon : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Weapons, EveryWeapon,
                         testing::Values("pistol", "smg", "rifle", "shotgun", "sniper"));

TEST_P(EveryWeapon, StopsAtAThinWallThatTheShooterIsTouching) {
  for (const bool wall : {false, true}) {
    for (const bool crouched : {false, true}) {
      Arena arena{thin_wall(wall), {touching_south, {0, 0, -1.5F}}};
      arena.give(0, GetParam());
      arena.command(0).move = {0, wall ? 1 : 0};
      arena.command(0).buttons.set(Button::crouch, crouched);
      arena.command(0).buttons.set(Button::aim);
      arena.run(20);
      arena.aim(0, arena.centre(1));
      arena.tap(0, Button::fire);
      arena.run(5);
      ASSERT_EQ(arena.all<ShotEvent>().size(), 1U);
      EXPECT_EQ(arena.all<HitEvent>().empty(), wall);
    }
  }
}

TEST_P(EveryWeapon, EmptiesItsMagazineAtItsRateAndReloadsFromTheBag) {
  Arena arena{thin_wall(), {{0, 0, 5}}};
  arena.give(0, GetParam());
  const Weapon& weapon = *test::game_tables().items[item(GetParam())].weapon;
  const int spare = arena[0].inventory.count(weapon.ammo_item);
  while (arena[0].inventory.in_hand().amount > 0) arena.tap(0, Button::fire);
  EXPECT_EQ(std::ssize(arena.all<ShotEvent>()), weapon.magazine);
  EXPECT_GE(arena.world().tick, (weapon.magazine - 1) * to_ticks(weapon.shot_seconds));
  EXPECT_GT(arena[0].arms.recoil.y, 0);
  arena.run(to_ticks(weapon.reload_seconds) - 3);
  EXPECT_EQ(arena[0].inventory.in_hand().amount, 0);
  arena.run(3);
  EXPECT_EQ(arena[0].inventory.in_hand().amount, weapon.magazine);
  EXPECT_EQ(arena[0].inventory.count(weapon.ammo_item), spare - weapon.magazine);
}

TEST(Combat, ArmsThatPokeThroughAWallCannotBeShot) {
  Arena arena{thin_wall(), {{3, 0, -0.4F}, touching_south}};
  arena.give(0, "rifle");
  arena.give(1, "pistol");
  arena.command(0).buttons.set(Button::aim);
  arena.command(1).buttons.set(Button::aim);
  arena.run(30);
  int would_have_hit = 0;
  for (int height = 120; height < 170; height += 3) {
    const Vec3 point{0, static_cast<float>(height) / 100, -0.1F};
    const Tables& tables = test::game_tables();
    const Vec3 eye = eye_position(arena[0].mover, tables.body);
    would_have_hit +=
        hit_body(pose_of(arena[1], tables), tables.body, eye, glm::mix(eye, point, 1.2F)) ? 1 : 0;
    arena.aim(0, point);
    arena.tap(0, Button::fire);
    arena.run(60);
  }
  ASSERT_GT(would_have_hit, 0);
  EXPECT_TRUE(arena.all<HitEvent>().empty());
}

TEST(Combat, ABlowLandsInTheOpenButNotThroughAWall) {
  for (const bool wall : {false, true}) {
    Arena arena{thin_wall(wall), {{0, 0, 0.4F}, {0, 0, -0.4F}}};
    arena.tap(0, Button::melee);
    EXPECT_EQ(arena[1].health, wall ? 100 : 70);
  }
}

void set_off_frag(Arena& arena, Vec3 position) {
  arena.world().grenades.add({ActorId{0}, item("frag"), {position, {}}, arena.world().tick});
  arena.run();
}

TEST(Combat, BlastDamageIsGreatestAtTheCentreAndStopsAtWalls) {
  Arena arena{thin_wall(),
              {{-11, 0, 11}, {0, 0, 1}, {1.5F, 0, 1}, {3, 0, 1}, {6, 0, 1}, {8, 0, 1}, {0, 0, -0.5F}}};
  set_off_frag(arena, {0, 0.1F, 1});
  const auto hits = arena.all<HitEvent>();
  ASSERT_EQ(hits.size(), 4U);
  for (std::size_t index = 0; index < hits.size(); ++index) {
    EXPECT_EQ(hits[index].target, ActorId{index + 1});
    EXPECT_TRUE(index == 0 || hits[index].damage < hits[index - 1].damage);
  }
  EXPECT_EQ(arena[6].health, 100);
}

TEST(Combat, AGrenadeThrownAtATouchedWallStaysOnTheThrowersSide) {
  Arena arena{thin_wall(), {touching_south, {0, 0, -1}}};
  arena.give(0, "frag");
  arena.request(0, ApplyItem{item("frag")});
  arena.run(200);
  ASSERT_EQ(arena.all<BlastEvent>().size(), 1U);
  EXPECT_GT(arena.all<BlastEvent>()[0].position.z, 0);
  EXPECT_EQ(arena[1].health, 100);
  EXPECT_EQ(arena[0].inventory.count(item("frag")), 0);
}

TEST(Combat, SmokeHidesUntilItClears) {
  Arena arena{thin_wall(false), {{0, 0, 9}}};
  arena.world().grenades.add({ActorId{0}, item("smoke"), {{0, 0.1F, 0}, {}}, 0});
  arena.run(180);
  EXPECT_FALSE(arena.world().sees({-9, 1, 0}, {9, 1, 0}));
  EXPECT_TRUE(arena.world().sees({-9, 1, 8}, {9, 1, 8}));
  arena.run(1100);
  EXPECT_TRUE(arena.world().sees({-9, 1, 0}, {9, 1, 0}));
}

HitEvent one_rifle_hit(BodyPart part, const char* armour, float distance = 6) {
  Arena arena{Sketch{200}.level, {{0, 0, distance}, {0, 0, 0}}};
  arena.give(0, "rifle");
  if (armour != nullptr) arena.give(1, armour);
  arena[1].immortal = true;
  arena.command(0).buttons.set(Button::aim);
  while (arena.all<HitEvent>().empty() && arena.world().tick < 2000) {
    arena.run(60);
    arena.aim(0, arena.centre(1, part));
    arena.tap(0, Button::fire);
  }
  return arena.all<HitEvent>().at(0);
}

TEST(Combat, DamageFollowsPartArmourAndDistance) {
  EXPECT_FLOAT_EQ(one_rifle_hit(BodyPart::chest, nullptr).damage, 19);
  EXPECT_FLOAT_EQ(one_rifle_hit(BodyPart::head, nullptr).damage, 38);
  EXPECT_FLOAT_EQ(one_rifle_hit(BodyPart::leg, "vest_3").damage, 19 * 0.7F);
  EXPECT_FLOAT_EQ(one_rifle_hit(BodyPart::chest, "vest_3").damage, 9.5F);
  EXPECT_FLOAT_EQ(one_rifle_hit(BodyPart::head, "helmet_1").damage, 28.5F);
  const HitEvent far = one_rifle_hit(BodyPart::chest, nullptr, 160);
  EXPECT_FLOAT_EQ(far.damage, 19 * 0.6F * test::game_tables().combat.damage_by_part[far.part]);
}

TEST(Combat, ArmourWearsOut) {
  Arena arena{thin_wall(), {{0, 0, 5}, {0, 0, -5}}};
  arena.give(0, "vest_1");
  arena[0].health = 1000;
  arena.harm(0, 240, Cause::weapon, ActorId{1});
  arena.run();
  EXPECT_FALSE(arena[0].inventory.armour[ArmourSlot::vest]);
  EXPECT_EQ(arena[0].health, 820);
}

TEST(Combat, ASniperRoundTakesTimeAndDrops) {
  Sketch sketch{400};
  sketch.box({-5, 0, -161}, {5, 10, -160});
  Arena arena{sketch.level, {{0, 0, 0}}};
  arena.give(0, "sniper");
  arena.command(0).buttons.set(Button::aim);
  arena.run(30);
  arena.tap(0, Button::fire);
  arena.run(25);
  EXPECT_TRUE(arena.all<ImpactEvent>().empty());
  arena.run(5);
  EXPECT_NEAR(arena.all<ImpactEvent>().at(0).position.y, 1.65 - 9.8 * 0.5 * 0.5 / 2, 0.02);
}

TEST(Combat, TwoWhoShootEachOtherOnOneTickBothDie) {
  Arena arena{thin_wall(false), {{0, 0, 2}, {0, 0, -2}}};
  for (const std::size_t seat : {0U, 1U}) {
    arena.give(seat, "pistol");
    arena[seat].health = 5;
    arena.aim(seat, arena.centre(1 - seat));
    arena.command(seat).buttons.set(Button::fire);
  }
  arena.run();
  EXPECT_EQ(arena.all<DeathEvent>().size(), 2U);
  EXPECT_EQ(arena[0].score, arena[1].score);
}

TEST(Combat, ClickingALittleTooFastStillFiresAtTheFullRate) {
  Arena arena{thin_wall(), {{0, 0, 5}}};
  arena.give(0, "pistol");
  for (int click = 0; click < 12; ++click) {
    arena.tap(0, Button::fire);
    arena.run(7);
  }
  EXPECT_GE(arena.all<ShotEvent>().size(), 8U);
}

TEST(Combat, NothingShortensTheWaitAfterAShotOrABlow) {
  const std::vector<std::function<void(Arena&)>> tricks{
      [](Arena& arena) { arena.tap(0, Button::use); }, [](Arena& arena) { arena.tap(0, Button::melee); },
      [](Arena& arena) { arena.request(0, SelectWeapon{1}); },
      [](Arena& arena) { arena.request(0, DropItem{arena[0].inventory.in_hand(), 1}); }};
  for (const Button attack : {Button::fire, Button::melee}) {
    for (const auto& trick : tricks) {
      Arena arena{thin_wall(false), {{0, 0, 1}, {1, 0, 1}, {0, 0, 0}}, 2};
      arena.give(0, "sniper");
      arena.give(0, "pistol");
      arena[2].immortal = true;
      arena.harm(1, 100, Cause::fall);
      arena.command(0).target = ActorId{1};
      arena.aim(0, arena.centre(2));
      arena.tap(0, attack);
      while (arena.world().tick < 32) {
        trick(arena);
        arena.tap(0, attack);
      }
      EXPECT_EQ(arena.all<HitEvent>().size(), 1U);
    }
  }
}

TEST(Combat, SomeoneWhoOverlapsTheShooterFromBehindIsNotHit) {
  Arena arena{thin_wall(false), {{0, 0, 0}, {0, 0, 0.1F}}};
  arena.give(0, "shotgun");
  arena.tap(0, Button::fire);
  EXPECT_TRUE(arena.all<HitEvent>().empty());
}

TEST(Combat, DamageDealtCountsNoMoreThanTheTargetHad) {
  Arena arena{thin_wall(false), {{0, 0, 2}, {0, 0, 0}}};
  arena.give(0, "shotgun");
  arena[1].health = 12;
  arena.aim(0, arena.centre(1));
  arena.tap(0, Button::fire);
  EXPECT_NEAR(arena[0].score.damage, 12, 0.01);
}

TEST(Combat, HealingTakesTimeStopsAtItsCapAndIsCancelledByFiring) {
  Arena arena{thin_wall(), {{0, 0, 5}}};
  arena.give(0, "bandage");
  arena[0].health = 50;
  arena.request(0, ApplyItem{item("bandage")});
  arena.run(60);
  arena.tap(0, Button::fire);
  arena.run(200);
  EXPECT_EQ(arena[0].health, 50);
  for (const float expected : {65.0F, 75.0F, 75.0F}) {
    arena.request(0, ApplyItem{item("bandage")});
    arena.run(160);
    EXPECT_EQ(arena[0].health, expected);
  }
  EXPECT_EQ(arena[0].inventory.count(item("bandage")), 1);
}

}  // namespace
}  // namespace shackle
