// Each of the boss's priorities, when it chooses by order and when by utility.

#include "proving_ground.hpp"

namespace shackle::factory {
namespace {

constexpr Vec3 boss_home{0, 0, 28};
constexpr Vec3 beside_the_boss{0, 0, 36};

/// The robot arrives 38 m from the boss, which has two building points.
struct BossFight : ProvingGround {
  BossFight(const std::string& difficulty, int most_sentries)
      : ProvingGround({"run.difficulty=" + difficulty, "boss.waking_seconds=0.1",
                       "boss.building.most=" + std::to_string(most_sentries),
                       "boss.building.cooling_seconds=10"}) {
    teleport(run);
  }

  Enemy& boss() const { return *run.enemies.find(run.boss.handle); }
  std::string state() const {
    return run.boss.announced ? run.recipe.boss_tree.states().name(run.boss.announced) : "";
  }
  std::string first_state() {
    within(1, [&] { return !state().empty(); });
    return state();
  }
  bool comes_to(std::string_view wanted, float seconds) {
    return within(seconds, [&] { return state() == wanted; });
  }
  std::size_t sentries() const { return run.enemies.size() - 1; }
};

class TheBoss : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Selectors, TheBoss, testing::Values("normal", "hard"),
                         [](const auto& named) { return std::string{named.param}; });

TEST_P(TheBoss, BuildsFirstUpToItsLimit) {
  BossFight fight{GetParam(), 1};
  fight.stand(beside_the_boss);
  fight.turret("repair", {5, 0, 34});
  EXPECT_EQ(fight.first_state(), "build");
  ASSERT_TRUE(fight.within(6, [&] { return fight.sentries() == 1; }));
  EXPECT_LT(fight.metres(fight.run.enemies[1].handle, fight.run.layout.arena.building_points[0]), 0.1F);
  EXPECT_TRUE(fight.comes_to("attack_player", 4));
  EXPECT_FALSE(fight.comes_to("build", 8));
  EXPECT_EQ(fight.logged({"boss_state", "\"build\""}), 1U);
}

TEST_P(TheBoss, BuildsOnlyWhereAPointIsFree) {
  BossFight fight{GetParam(), 3};
  const EntityHandle squatter = fight.turret("repair", fight.run.layout.arena.building_points[1]);
  ASSERT_TRUE(fight.within(8, [&] { return fight.sentries() == 1; }));
  hurt_enemy(fight.run, fight.run.enemies[1], 1e6F);
  EXPECT_TRUE(fight.comes_to("attack_turret", 1));
  EXPECT_FALSE(fight.within(8, [&] { return fight.state() == "build" && fight.exists(squatter); }));
  EXPECT_TRUE(fight.within(40, [&] { return fight.sentries() == 2; }));
}

TEST_P(TheBoss, AttacksARobotInRangeBeforeATurret) {
  BossFight fight{GetParam(), 0};
  fight.stand(beside_the_boss);
  const EntityHandle turret = fight.turret("repair", {6, 0, 28});
  EXPECT_EQ(fight.first_state(), "attack_player");
  fight.play(5);
  EXPECT_GE(fight.hits.size(), 2U);
  EXPECT_EQ(fight[turret].health, 1);
}

TEST_P(TheBoss, WalksToATurretAndWrecksItWhenNoRobotIsInRangeAndThenChases) {
  BossFight fight{GetParam(), 0};
  const EntityHandle turret = fight.turret("gun", {8, 0, 46});
  EXPECT_EQ(fight.first_state(), "attack_turret");
  EXPECT_TRUE(fight.within(20, [&] { return !fight.exists(turret); }));
  EXPECT_TRUE(fight.hits.empty());
  EXPECT_TRUE(fight.comes_to("chase", 3));
}

TEST_P(TheBoss, ChasesFromAnyDistanceUntilItCanAttack) {
  BossFight fight{GetParam(), 0};
  EXPECT_EQ(fight.first_state(), "chase");
  EXPECT_TRUE(fight.comes_to("attack_player", 15));
  EXPECT_GT(fight.metres(fight.run.boss.handle, boss_home), 20);
}

TEST_P(TheBoss, ReleasesABurstOfDamageAsAnExplosionAfterAWarning) {
  BossFight fight{GetParam(), 2};
  const DesperationSettings& settings = fight.run.settings.boss.desperation;
  fight.stand({0, 0, 32});
  const EntityHandle near = fight.turret("repair", {4, 0, 24});
  const EntityHandle far = fight.turret("repair", {0, 0, 50});
  ASSERT_EQ(fight.first_state(), "build");
  hurt_enemy(fight.run, fight.boss(), 1.1F * settings.threshold);
  ASSERT_TRUE(fight.comes_to("desperation", 0.1F));
  fight.play(settings.warning_seconds - 0.1F);
  EXPECT_EQ(act_of(fight[fight.run.boss.handle]), Act::overloading);
  EXPECT_TRUE(fight.hits.empty());
  fight.play(0.2F);
  const float released = 1.1F * settings.threshold * settings.release_share;
  EXPECT_THAT(fight.hits.at(0).second, testing::AllOf(testing::Gt(0.7F * released), testing::Lt(released)));
  EXPECT_TRUE(!fight.exists(near) || fight[near].health < 1);
  EXPECT_EQ(fight[far].health, 1);

  hurt_enemy(fight.run, fight.boss(), 1.1F * settings.threshold);
  EXPECT_FALSE(fight.comes_to("desperation", 3)) << "it rests";
}

TEST_P(TheBoss, ShrugsOffTheSameDamageSpreadBeyondTheWindowAndItsDeathWinsTheRun) {
  BossFight fight{GetParam(), 0};
  const DesperationSettings& settings = fight.run.settings.boss.desperation;
  fight.first_state();
  for (int blow = 0; blow < 3; ++blow) {
    hurt_enemy(fight.run, fight.boss(), 0.9F * settings.threshold);
    EXPECT_FALSE(fight.comes_to("desperation", settings.window_seconds + 0.1F));
  }
  hurt_enemy(fight.run, fight.boss(), 1e9F);
  fight.play_ticks(1);
  EXPECT_THAT(fight.match.outcome().value().winners, testing::ElementsAre(ActorId{0}));
}

TEST(BossScrap, BlastersChipItOffSoThatAPartyWithNothingCanBuildAgain) {
  BossFight fight{"normal", 0};
  fight.first_state();
  const BossSettings& settings = fight.run.settings.boss;
  hurt_enemy(fight.run, fight.boss(), 2 * settings.blaster_damage_a_chip);
  hurt_enemy(fight.run, fight.boss(), 0.6F * settings.blaster_damage_a_chip, ActorId{0});
  EXPECT_EQ(fight.run.piles.size(), 0U);
  hurt_enemy(fight.run, fight.boss(), 0.6F * settings.blaster_damage_a_chip, ActorId{0});
  ASSERT_EQ(fight.run.piles.size(), 1U);
  EXPECT_EQ(fight.run.piles[0].scrap, settings.chip_scrap);
}

TEST(Selectors, OnlyUtilityTurnsFromARobotToTheTurretsThatHurtIt) {
  for (const auto& [difficulty, turns] : {std::pair{"normal", false}, {"hard", true}}) {
    BossFight fight{difficulty, 0};
    fight.stand(beside_the_boss);
    fight.turret("gun", {6, 0, 28});
    EXPECT_EQ(fight.comes_to("attack_turret", 8), turns) << difficulty;
    EXPECT_LE(fight.logged({"boss_state"}), 2U);
  }
}

}  // namespace
}  // namespace shackle::factory
