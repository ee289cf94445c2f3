#include <gmock/gmock.h>

#include "support/arena.hpp"

namespace shackle {
namespace {

using test::Arena;

constexpr int lag_ticks = 20;

// Seat 0 has a gun, and looks north at seat 1.
struct LateShot {
  explicit LateShot(std::string_view weapon, const Level& level = test::Sketch{60}.level, float distance = 6)
      : arena{level, {{0, 0, 0}, {0, 0, -distance}}} {
    if (!weapon.empty()) arena.give(0, weapon);
    arena.command(0).buttons.set(Button::aim);
    arena.run(60);
  }

  // Aims at the target as it is now, lets it do something, and then fires as if no time had passed.
  int hits_after(auto&& meanwhile, BodyPart part = BodyPart::chest, float delay_ticks = lag_ticks + 2) {
    arena.aim(0, arena.centre(1, part));
    meanwhile(arena);
    arena.run(lag_ticks);
    arena.command(0).view_delay_ticks = delay_ticks;
    arena.tap(0, Button::fire);
    arena.run(20);
    return static_cast<int>(arena.all<HitEvent>().size());
  }

  Arena arena;
};

void run_aside(Arena& arena) { arena.command(1).move = {1, 0}; }

TEST(Rewind, EveryWeaponHitsWhereTheTargetWas) {
  for (const char* weapon : {"pistol", "smg", "rifle", "shotgun", "sniper"}) {
    EXPECT_GT(LateShot{weapon}.hits_after(run_aside), 0) << weapon;
    EXPECT_EQ(LateShot{weapon}.hits_after(run_aside, BodyPart::chest, 0), 0) << weapon;
  }
}

TEST(Rewind, ABlowLandsWhereTheTargetWas) {
  const auto back_off = [](Arena& arena) { arena.command(1).move = {0, 1}; };
  EXPECT_EQ((LateShot{"", test::Sketch{}.level, 1.3F}.hits_after(back_off)), 1);
  EXPECT_EQ((LateShot{"", test::Sketch{}.level, 1.3F}.hits_after(back_off, BodyPart::chest, 0)), 0);
}

TEST(Rewind, ASlowRoundIsJudgedInThePresent) {
  LateShot shot{"sniper"};
  shot.arena.tables().items[test::item("sniper")].weapon.value().bullet_time = BulletTime::present;
  EXPECT_EQ(shot.hits_after(run_aside), 0);
}

TEST(Rewind, AFastRoundStaysInItsShootersTimeAllTheWay) {
  // It is in the air for 9 ticks, and the target starts to run 10 ticks after the moment of the shot.
  LateShot shot{"sniper", test::Sketch{60}.level, 50};
  EXPECT_EQ(shot.hits_after(run_aside, BodyPart::chest, lag_ticks + 11), 1);
}

TEST(Rewind, AHeadThatHasDuckedIsStillHit) {
  LateShot shot{"rifle"};
  shot.hits_after([](Arena& arena) { arena.command(1).buttons.set(Button::crouch); }, BodyPart::head);
  EXPECT_THAT(shot.arena.all<HitEvent>(),
              testing::ElementsAre(testing::Field(&HitEvent::part, BodyPart::head)));
}

TEST(Rewind, ADoorThatHasSinceShutDoesNotStopTheShot) {
  test::Sketch sketch;
  sketch.door({-1, 0, -3.1F}, {1, 2.4F, -3}, {2, 0, 0});
  const auto hits_with = [&](float delay_ticks) {
    LateShot shot{"rifle", sketch.level};
    shot.arena.world().doors[0].open = true;
    shot.arena.run(60);
    const auto slam = [](Arena& arena) { arena.world().doors[0].reverse(arena.world().tick, 5); };
    return shot.hits_after(slam, BodyPart::chest, delay_ticks);
  };
  EXPECT_EQ(hits_with(lag_ticks + 2), 1);
  EXPECT_EQ(hits_with(lag_ticks - 8), 0);
}

TEST(Rewind, AShotAimedAtAPreviousLifeNeverHurtsThePresentOne) {
  const auto die_and_return_in_place = [](Arena& arena) {
    arena.harm(1, 1000, Cause::zone);
    arena.run();
    arena[1].mover.move = Move::walk;
    arena[1].health = 100;
  };
  for (const char* weapon : {"rifle", "sniper"})
    EXPECT_EQ(LateShot{weapon}.hits_after(die_and_return_in_place), 0);
}

TEST(Rewind, DoesNotReachAcrossATeleport) {
  EXPECT_EQ(LateShot{"rifle"}.hits_after([](Arena& arena) { arena[1].mover.position.z -= 5; }), 0);
}

TEST(Rewind, MovesNobody) {
  LateShot rewound{"rifle"};
  LateShot plain{"rifle"};
  rewound.hits_after(run_aside);
  plain.hits_after(run_aside, BodyPart::chest, 0);
  EXPECT_EQ(rewound.arena[1].mover, plain.arena[1].mover);
}

}  // namespace
}  // namespace shackle
