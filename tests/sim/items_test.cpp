#include <set>

#include <gtest/gtest.h>

#include "shackle/sim/reach.hpp"
#include "support/arena.hpp"

namespace shackle {
namespace {

using test::Arena;
using test::item;
using test::Sketch;

ItemHandle lay(Arena& arena, std::string_view name, Vec3 position) {
  return arena.world().place({fresh_stack(item(name), test::game_tables().items), position});
}

void grab(Arena& arena, std::size_t seat, const Target& target) {
  arena.command(seat).target = target;
  arena.tap(seat, Button::use);
}

// How much of a stackable item there is, carried and on the ground.
int total_of(Arena& arena, ItemId kind) {
  int total = 0;
  for (const Character& character : arena.world().characters) total += character.inventory.count(kind);
  arena.world().items.each([&](ItemHandle, const GroundItem& lying) {
    total += lying.stack.item == kind ? lying.stack.amount : 0;
  });
  return total;
}

TEST(Items, WhenSeveralGrabOneItemOnOneTickExactlyOneGetsIt) {
  std::set<ActorId> winners;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    for (const char* name : {"rifle", "light_ammo"}) {
      Arena arena{Sketch{}.level, {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}}, 1, seed};
      const ItemHandle handle = lay(arena, name, {0, 0, 0});
      for (std::size_t seat = 0; seat < 3; ++seat) {
        // Nearly full, so that the winner leaves some behind.
        arena[seat].inventory.bag.push_back({item("light_ammo"), 200});
        arena.command(seat).target = handle;
        arena.command(seat).buttons.set(Button::use);
      }
      const int rounds = total_of(arena, item("light_ammo"));
      arena.run(3);
      ASSERT_EQ(arena.all<PickupEvent>().size(), 1U);
      EXPECT_EQ(total_of(arena, item("light_ammo")), rounds);
      winners.insert(arena.all<PickupEvent>()[0].actor);
    }
  }
  EXPECT_EQ(winners.size(), 3U) << "no seat is favoured";
}

TEST(Items, ARepeatedOrFalseDropRequestCreatesNothing) {
  Arena arena{Sketch{}.level, {{0, 0, 0}}};
  arena.give(0, "rifle");
  const Stack rounds = arena[0].inventory.bag[0];
  const Stack rifle = arena[0].inventory.in_hand();
  for (const DropItem lie :
       {DropItem{{item("sniper"), 5}, 1}, DropItem{{rounds.item, 9999}, 9999}, DropItem{rounds, 0},
        DropItem{rounds, -5}, DropItem{{ItemId{60000}, 1}, 1}, DropItem{}, DropItem{{rifle.item, 99}, 1}}) {
    arena.request(0, lie);
  }
  EXPECT_EQ(arena.world().items.size(), 0U);
  for (int repeat = 0; repeat < 3; ++repeat) {
    arena.request(0, DropItem{rounds, 30});
    arena.request(0, DropItem{rifle, 1});
  }
  EXPECT_EQ(arena.world().items.size(), 2U);
  EXPECT_EQ(arena[0].inventory.count(rounds.item), rounds.amount - 30);
  EXPECT_EQ(total_of(arena, rounds.item), rounds.amount);
}

TEST(Items, NothingIsTakenFromAfarThroughAWallOrByAMadeUpId) {
  Sketch sketch;
  sketch.box({-12, 0, -0.6F}, {12, 3, -0.5F});
  Arena arena{sketch.level, {{0, 0, 0}}};
  for (const Target target :
       {Target{lay(arena, "medkit", {0, 0, 4})}, Target{lay(arena, "medkit", {0, 0, -1})},
        Target{ItemHandle{500, 1}}, Target{DoorId{7}}, Target{ActorId{9}}, Target{DoorId{}}}) {
    grab(arena, 0, target);
  }
  arena.request(0, ApplyItem{ItemId{999}});
  EXPECT_TRUE(arena[0].inventory.contents().empty());
}

TEST(Items, AThirdWeaponSwapsWithTheOneInHand) {
  Arena arena{Sketch{}.level, {{0, 0, 0}}};
  for (const char* name : {"pistol", "smg", "rifle"}) grab(arena, 0, lay(arena, name, {0, 0, -1}));
  EXPECT_EQ(arena[0].inventory.weapons[0].item, item("rifle"));
  EXPECT_EQ(arena[0].inventory.weapons[1].item, item("smg"));
  ASSERT_EQ(arena.world().items.size(), 1U);
  arena.world().items.each(
      [](ItemHandle, const GroundItem& lying) { EXPECT_EQ(lying.stack.item, item("pistol")); });
}

TEST(Items, UseChoosesWhatIsNearestTheLineOfSight) {
  Arena arena{Sketch{}.level, {{0, 0, 0}}};
  const ItemHandle west = lay(arena, "medkit", {-1.5F, 0, 0});
  const ItemHandle north = lay(arena, "frag", {0, 0, -1.5F});
  EXPECT_EQ(choose_target(arena.world(), ActorId{0}, 0, -40), Target{north});
  EXPECT_EQ(choose_target(arena.world(), ActorId{0}, 90, -40), Target{west});
  EXPECT_EQ(choose_target(arena.world(), ActorId{0}, -135, 0), Target{});
}

TEST(Items, DeathDropsEverythingOnThisSideOfWallsAndLedges) {
  Sketch sketch;
  sketch.box({-1, 0, -1}, {1, 3, 1});
  sketch.box({-0.41F, 3, -1}, {-0.4F, 6, 1});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Arena arena{sketch.level, {{0, 3, 0.8F}}, 1, seed};
    for (const char* name : {"rifle", "shotgun", "vest_2", "helmet_1", "medkit", "frag"}) arena.give(0, name);
    arena.harm(0, 100, Cause::fall);
    arena.run();
    EXPECT_TRUE(arena[0].inventory.contents().empty());
    ASSERT_EQ(arena.world().items.size(), 8U);
    arena.world().items.each([&](ItemHandle, const GroundItem& lying) {
      EXPECT_NEAR(lying.position.y, 3, 0.01);
      EXPECT_GT(lying.position.x, -0.4F);
    });
  }
}

Level room_with_door() {
  Sketch sketch;
  sketch.wall_with_gap(0, 2);
  sketch.door({-1, 0, -0.05F}, {1, 3, 0.05F}, {2, 0, 0});
  return sketch.level;
}

TEST(Doors, BlockUntilUsed) {
  Arena arena{room_with_door(), {{0, 0, 2}}};
  arena.command(0).move = {0, 1};
  arena.run(60);
  EXPECT_GT(arena[0].mover.position.z, 0.3F);
  EXPECT_FALSE(arena.world().sees({0, 1, 2}, {0, 1, -2}));
  grab(arena, 0, choose_target(arena.world(), ActorId{0}, 0, 0));
  arena.run(60);
  EXPECT_LT(arena[0].mover.position.z, -1);
  EXPECT_TRUE(arena.world().sees({0, 1, 2}, {0, 1, -2}));
}

TEST(Doors, DoNotShutOnAnyone) {
  Arena arena{room_with_door(), {{0, 0, 1.5F}, {0.6F, 0, 0}}};
  arena.world().doors[0].open = true;
  grab(arena, 0, DoorId{0});
  arena.run(60);
  EXPECT_TRUE(arena.world().doors[0].open);
  EXPECT_NEAR(arena[1].mover.position.x, 0.6F, 0.01);
  arena[1].mover.position.z = -3;
  grab(arena, 0, DoorId{0});
  arena.run(60);
  EXPECT_FALSE(arena.world().doors[0].open);
}

TEST(Doors, ThatStayOpenCannotBeShutOrAimedAt) {
  Arena arena{room_with_door(), {{0, 0, 1.5F}}};
  arena.tables().use.doors_stay_open = true;
  grab(arena, 0, choose_target(arena.world(), ActorId{0}, 0, 0));
  arena.run(60);
  EXPECT_TRUE(arena.world().doors[0].open);
  EXPECT_EQ(choose_target(arena.world(), ActorId{0}, 0, 0), Target{});
  grab(arena, 0, DoorId{0});
  arena.run(60);
  EXPECT_TRUE(arena.world().doors[0].open);
}

TEST(Doors, OpenForTwoWhoUseThemTogether) {
  Arena arena{room_with_door(), {{0, 0, 1}, {0, 0, -1}}};
  arena.command(1).target = DoorId{0};
  arena.command(1).buttons.set(Button::use);
  grab(arena, 0, DoorId{0});
  EXPECT_TRUE(arena.world().doors[0].open);
}

TEST(Doors, TurnBackInsteadOfPushingAnyoneThroughAWall) {
  Sketch sketch;
  sketch.door({-1, 0, -0.5F}, {1, 3, 0.5F}, {2, 0, 0});
  sketch.box({2.5F, 0, -2}, {2.55F, 3, 2});
  sketch.box({1, 0, 0.5F}, {3, 3, 0.55F});
  sketch.box({1, 0, -0.55F}, {3, 3, -0.5F});
  Arena arena{sketch.level, {{-2, 0, 0}, {1.6F, 0, 0}}};
  grab(arena, 0, DoorId{0});
  arena.run(60);
  EXPECT_FALSE(arena.world().doors[0].open);
  EXPECT_TRUE((Box{{1.6F, 0, -0.2F}, {2.21F, 0.1F, 0.2F}}.contains(arena[1].mover.position)));
}

TEST(Items, RoundsDroppedOneByOneMakeOnePile) {
  Arena arena{Sketch{}.level, {{0, 0, 0}}};
  arena.give(0, "light_ammo");
  while (!arena[0].inventory.bag.empty()) arena.request(0, DropItem{arena[0].inventory.bag[0], 1});
  EXPECT_EQ(arena.world().items.size(), 1U);
  EXPECT_EQ(total_of(arena, item("light_ammo")), 36);
}

TEST(Crowds, PartSoftlyAndEvenly) {
  Arena arena{Sketch{}.level, {{0.05F, 0, 0}, {-0.05F, 0, 0}}};
  arena.run(3);
  EXPECT_LT(arena[0].mover.position.x, 0.15F);
  arena.run(60);
  EXPECT_GE(arena[0].mover.position.x, 0.3F);
  EXPECT_LT(arena[0].mover.position.x, 0.4F);
  EXPECT_FLOAT_EQ(arena[1].mover.position.x, -arena[0].mover.position.x);
}

}  // namespace
}  // namespace shackle
