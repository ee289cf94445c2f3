#include "shackle/bots/gear.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/bot_yard.hpp"

namespace shackle {
namespace {

class BotGear : public testing::Test {
 protected:
  BotGear() { test::Yard::stand(yard.bot, Vec3{0}); }

  float appeal(std::string_view name) const {
    return appeal_of(fresh_stack(yard.item(name), items), yard.bot.inventory, items);
  }

  test::Yard yard{test::Sketch{}};
  const Items& items = yard.tables.items;
};

TEST_F(BotGear, WantsAWeaponMostAndOnlyRoundsThatItCanFire) {
  EXPECT_GT(appeal("pistol"), appeal("vest_3"));
  EXPECT_EQ(appeal("rifle_ammo"), 0);
  yard.bot.inventory.take(fresh_stack(yard.item("rifle"), items), items);
  EXPECT_GT(appeal("rifle_ammo"), 0);
  EXPECT_EQ(appeal("shells"), 0);
}

TEST_F(BotGear, WantsWorseArmourOnlyWhenItsOwnIsWornOut) {
  yard.give(yard.bot, "vest_2");
  EXPECT_GT(appeal("vest_3"), 0);
  EXPECT_EQ(appeal("vest_2"), 0);
  EXPECT_EQ(appeal("vest_1"), 0);
  yard.bot.inventory.armour[ArmourSlot::vest].amount = 5;
  EXPECT_GT(appeal("vest_1"), 0);
}

TEST_F(BotGear, PicksTheWeaponForTheDistance) {
  yard.give(yard.bot, "shotgun");
  yard.give(yard.bot, "sniper");
  EXPECT_EQ(best_weapon_slot(yard.bot.inventory, items, 4), 0);
  EXPECT_EQ(best_weapon_slot(yard.bot.inventory, items, 60), 1);
}

TEST_F(BotGear, KeepsTheMedkitForADeepWound) {
  yard.give(yard.bot, "bandage");
  yard.give(yard.bot, "medkit");
  EXPECT_EQ(best_healing(yard.bot.inventory, items, 60), yard.item("bandage"));
  EXPECT_EQ(best_healing(yard.bot.inventory, items, 10), yard.item("medkit"));
  EXPECT_FALSE(best_healing(yard.bot.inventory, items, 100));
}

TEST_F(BotGear, SwapsItsWorstWeaponForABetterOneAndLeavesItThere) {
  yard.give(yard.bot, "rifle");
  yard.give(yard.bot, "pistol");
  yard.lay("smg", {4, 0, -3});
  yard.run(10);
  EXPECT_EQ(yard.bot.inventory.weapons[0].item, yard.item("rifle"));
  EXPECT_EQ(yard.bot.inventory.weapons[1].item, yard.item("smg"));
  EXPECT_EQ(yard.count<PickupEvent>(), 1);
}

TEST_F(BotGear, NoticesAnItemThatIsDroppedLater) {
  yard.give(yard.other, "helmet_2");
  test::Yard::stand(yard.other, {3, 0, 0});
  yard.other.team = yard.bot.team;
  yard.run(0.5F);
  yard.commands[1].request = DropItem{yard.other.inventory.armour[ArmourSlot::helmet], 1};
  EXPECT_TRUE(yard.run(6, [&] { return yard.count<PickupEvent>() == 1; }));
}

TEST_F(BotGear, HealsAndReloadsWhenLeftInPeace) {
  yard.give(yard.bot, "rifle");
  yard.give(yard.bot, "medkit");
  yard.bot.health = 30;
  yard.bot.inventory.weapons[0].amount = 3;
  yard.run(10);
  EXPECT_EQ(yard.bot.health, 100);
  EXPECT_EQ(yard.bot.inventory.weapons[0].amount, 30);
}

TEST(BotLooting, FindsAHiddenItemOnlyBySearchingWhereLootLies) {
  for (const bool at_loot_spot : {true, false}) {
    test::Sketch sketch;
    sketch.wall_with_gap(9, 1.4F);
    sketch.box({-12, 3, -12}, {12, 3.2F, 0});
    if (at_loot_spot) sketch.level.loot_spots = {{{-6, 0, -3}}};
    test::Yard yard{sketch};
    test::Yard::stand(yard.bot, {-6, 0, 5});
    yard.lay("rifle", {-6, 0, -3});
    EXPECT_EQ(yard.run(10, [&] { return yard.count<PickupEvent>() > 0; }), at_loot_spot);
  }
}

TEST(BotSettings, RefusesAnUnknownSkill) {
  EXPECT_THAT(test::error_of(test::royale_rules({"bots.skill=hrad"}).table<BotSettings>("bots")),
              testing::HasSubstr("hard"));
}

TEST(BotSettings, RefusesAPaceThatEquipsBeforeItLoots) {
  EXPECT_THAT(test::error_of(test::royale_rules({"bots.pace.equipped_share=0"}).table<BotSettings>("bots")),
              testing::HasSubstr("expected more than looting_share"));
}

}  // namespace
}  // namespace shackle
