#include <gmock/gmock.h>

#include "modes/course/yard.hpp"

namespace shackle::course {
namespace {

class FiringRange : public testing::Test {
 protected:
  void SetUp() override { yard.order(Order::go(Activity::range)); }

  void take(std::string_view name) {
    yard.world.items.each([&](ItemHandle handle, const GroundItem& item) {
      if (item.stack.item != yard.world.tables.items.find(name)) return;
      yard.command.target = handle;
      yard.self.mover.position = flattened(item.position) + Vec3{0, 0, 1.2F};
    });
    yard.tap(Button::use);
    yard.command.buttons.set(Button::aim);
    yard.run(ticks_per_second);
  }
  void fire_at(Vec3 point) {
    const Vec3 way = point - eye_position(yard.self.mover, yard.world.tables.body);
    yard.command.yaw = yaw_of(way);
    yard.command.pitch = pitch_of(way);
    yard.tap(Button::fire);
  }
  Vec3 chest_of(std::size_t target) const {
    return yard.plan().range.target_at(target, static_cast<float>(yard.world.tick)).at + up * 1.1F;
  }

  Practice yard;
};

TEST_F(FiringRange, TheRackAlwaysHoldsEveryWeaponOnceAndAmmunitionNeverRunsOut) {
  const Items& items = yard.world.tables.items;
  std::vector<ItemId> weapons = items.ids();
  std::erase_if(weapons, [&](ItemId item) { return !items[item].weapon; });
  for (const ItemId weapon : weapons) {
    take(items.name(weapon));
    EXPECT_THAT(yard.self.inventory.weapons, testing::Contains(testing::Field(&Stack::item, weapon)));
    std::vector<ItemId> racked;
    yard.world.items.each(
        [&](ItemHandle /*handle*/, const GroundItem& item) { racked.push_back(item.stack.item); });
    EXPECT_THAT(racked, testing::UnorderedElementsAreArray(weapons));
  }
  fire_at({62, 50, -50});
  yard.run(2 * ticks_per_second);
  yard.tap(Button::reload);
  yard.run(5 * ticks_per_second);
  const Weapon& weapon = *weapon_in_hand(yard.self, yard.world.tables);
  EXPECT_EQ(yard.self.inventory.in_hand().amount, weapon.magazine);
  EXPECT_EQ(yard.self.inventory.count(weapon.ammo_item), items[weapon.ammo_item].carry_limit);

  yard.order(Order::go(Activity::hub));
  EXPECT_TRUE(yard.self.inventory.contents().empty());
}

TEST_F(FiringRange, HitsAreTalliedAndAFallenTargetComesBack) {
  take("pistol");
  fire_at(chest_of(0) + up * 3.0F);
  for (int shot = 0; shot < 6; ++shot) {
    yard.run(ticks_per_second);
    EXPECT_FALSE(yard.state().targets[0].fell);
    fire_at(chest_of(0));
  }
  const Tally& tally = yard.runner().tally;
  EXPECT_EQ(tally.shots, 7);
  EXPECT_EQ(tally.hits, 6);
  EXPECT_EQ(tally.damage, 6 * weapon_in_hand(yard.self, yard.world.tables)->damage);
  EXPECT_EQ(tally.downs, 1);
  EXPECT_TRUE(yard.state().targets[0].fell);
  yard.run(to_ticks(yard.plan().range.down_seconds));
  EXPECT_FALSE(yard.state().targets[0].fell);
}

TEST_F(FiringRange, AFlyingBulletFindsAMovingTargetWhereItIsOnThatTick) {
  constexpr std::size_t mover = 3;
  take("sniper");
  // At the end of its sweep, where it is far from its middle and all but still.
  while (yard.world.tick % to_ticks(4) != to_ticks(1)) yard.run();
  fire_at(chest_of(mover));
  yard.run(ticks_per_second / 2);
  EXPECT_GT(yard.state().targets[mover].damage, 0);
}

TEST_F(FiringRange, PlayersCannotHurtEachOther) {
  take("sniper");
  Character& other = yard.world.characters[1];
  other.mover.position = yard.self.mover.position + Vec3{0, 0, 4};
  const float health = other.health;
  fire_at(other.mover.position + up * 1.3F);
  yard.run(5);
  EXPECT_GT(yard.self.score.damage, 0) << "the shot must have hit";
  EXPECT_EQ(other.health, health);
}

}  // namespace
}  // namespace shackle::course
