// What each turret does, and the scrap that builds them.

#include "proving_ground.hpp"

namespace shackle::factory {
namespace {

/// The robot is in another room, so that it draws nobody's attention.
struct TurretRange : ProvingGround {
  explicit TurretRange(std::string_view kind, const std::vector<Box>& obstacles = {})
      : ProvingGround({}, obstacles), row(run.manual.turrets[turret_kind(kind)]) {
    stand({96, 0, 0});
    turret(kind, {0.25F, 0, 8.25F});
  }
  /// North of the turret, and to the east.
  EntityHandle mark(float ahead, float aside = 0, std::string_view kind = "crawler") const {
    return dummy({0.25F + aside, 0, 8.25F - ahead}, kind);
  }

  const TurretKind& row;
  const TurretLevel& level = row.levels[0];
};

TEST(Turrets, AGunShootsTheNearestThatItSeesInRange) {
  TurretRange range{"gun", {{{2, 0, 6}, {2.5F, 6, 11}}}};
  const EntityHandle hidden = range.mark(0, 4);
  const EntityHandle beyond = range.mark(range.level.range + 2);
  range.play(1);
  const EntityHandle near = range.mark(6);
  const EntityHandle behind = range.mark(9);
  range.play(5);
  EXPECT_NEAR(range.harm_to(near), 5 * range.level.power / range.level.period_seconds, range.level.power);
  for (const EntityHandle spared : {hidden, beyond, behind}) EXPECT_EQ(range.harm_to(spared), 0);
}

TEST(Turrets, AFlameTakesAllInItsConeAndTheyGoOnBurning) {
  TurretRange range{"flame"};
  const EntityHandle first = range.mark(3);
  const EntityHandle second = range.mark(5, 1);
  const EntityHandle aside = range.mark(2, 4);
  range.play(1);
  EXPECT_GT(range.harm_to(second), 0);
  EXPECT_EQ(range.harm_to(aside), 0);
  dismantle_turret(range.run, 0);
  const float before = range.harm_to(first);
  range.play(range.row.lasting_seconds + 2);
  EXPECT_NEAR(range.harm_to(first) - before, range.level.power * range.row.share * range.row.lasting_seconds,
              2);
}

TEST(Turrets, LightningLeapsBeyondItsRangeAndWeakensAsItGoes) {
  TurretRange range{"lightning"};
  const std::array chain{range.mark(8), range.mark(12), range.mark(16)};
  const EntityHandle apart = range.mark(16, 8);
  range.play(0.5F);
  float damage = range.level.power;
  for (const EntityHandle link : chain)
    EXPECT_NEAR(range.harm_to(link), std::exchange(damage, damage * range.row.share), 0.01F);
  EXPECT_EQ(range.harm_to(apart), 0);
}

TEST(Turrets, FrostSlowsAllAroundIt) {
  TurretRange range{"frost"};
  const std::array near{range.mark(4), range.mark(-2, 3)};
  const EntityHandle far = range.mark(range.level.range + 2);
  range.play(0.5F);
  const auto pace = [&](EntityHandle enemy) { return pace_of(range.run, *range.run.enemies.find(enemy)); };
  for (const EntityHandle enemy : near) EXPECT_EQ(pace(enemy), range.row.share);
  EXPECT_EQ(pace(far), 1);
  dismantle_turret(range.run, 0);
  range.play(range.row.lasting_seconds);
  EXPECT_EQ(pace(near[0]), 1);
}

TEST(Turrets, AMortarShellsAGroupBehindCoverButNothingCloseOrFlying) {
  TurretRange range{"mortar", {{{-4, 0, 0}, {4, 2, 0.5F}}}};
  const std::array spared{range.mark(2), range.mark(0, 8, "wasp")};
  const std::array group{range.mark(14), range.mark(15, 1.5F)};
  range.play(2);
  for (const EntityHandle enemy : group) EXPECT_GT(range.harm_to(enemy), range.level.power / 2);
  for (const EntityHandle enemy : spared) EXPECT_EQ(range.harm_to(enemy), 0);
}

TEST(Turrets, ARepairTurretMendsTheNeediestTurretOrRobot) {
  TurretRange range{"repair"};
  const EntityHandle gun = range.turret("gun", {3, 0, 8});
  hurt_turret(range.run, range.run.turrets[1], 12);
  range.stand({-3, 0, 8});
  const float full = range.robot().health;
  range.robot().health = 0.88F * full;
  range.play(1);
  EXPECT_FLOAT_EQ(range[gun].health, 0.9F);
  EXPECT_GT(range.robot().health, 0.88F * full);
  range.play(30);
  EXPECT_EQ(range[gun].health, 1);
  EXPECT_EQ(range.robot().health, full);
}

TEST(Building, ScrapBuildsUpgradesAndRepairsATurretAndDismantlingGivesMostBack) {
  ProvingGround ground{{"run.scrap.at_start=1000"}};
  const State& state = ground.run.state;
  const TurretKindId gun = ground.turret_kind("gun");
  const auto& levels = ground.run.manual.turrets[gun].levels;
  ground.command().request = ask(Verb::build, gun.index());
  ground.play_ticks(1);
  ASSERT_EQ(state.turrets.size(), 1U);
  const Vec3 site = state.turrets[0].at;
  for (int press = 0; press < 5; ++press) ground.use(site);
  const int worth = levels[0].cost + levels[1].cost + levels[2].cost;
  EXPECT_EQ(state.turrets[0].level, 3);
  EXPECT_EQ(state.scrap, 1000 - worth);

  hurt_turret(ground.run, ground.run.turrets[0], levels[2].health / 2);
  ground.use(site);
  EXPECT_EQ(ground.run.turrets[0].health, levels[2].health);
  const BuildSettings& build = ground.run.manual.run.build;
  EXPECT_NEAR(1000 - worth - state.scrap, static_cast<float>(worth) * build.repair_share / 2, 1);

  const int before = state.scrap;
  ground.command().request = ask(Verb::dismantle);
  ground.play_ticks(1);
  EXPECT_TRUE(state.turrets.empty());
  EXPECT_NEAR(state.scrap - before, static_cast<float>(worth) * build.refund_share, 1);
}

TEST(Building, TwoWhoRepairAtOnceDoNotBuyAnUpgrade) {
  ProvingGround ground{{"match.players=2", "run.scrap.at_start=1000"}};
  const EntityHandle gun = ground.turret("gun", {0, 0, -5});
  hurt_turret(ground.run, ground.run.turrets[0], 50);
  ground.stand({1, 0, -3.5F}, 1);
  ground.command(1).buttons.set(Button::use);
  ground.use({0, 0, -5});
  EXPECT_EQ(ground[gun].health, 1);
  EXPECT_EQ(ground[gun].level, 1);
}

TEST(Building, WhatIsRefusedCostsNothing) {
  ProvingGround ground{{"run.scrap.at_start=1000", "run.build.most=2"}};
  State& state = ground.run.state;
  const std::size_t gun = ground.turret_kind("gun").index();
  const auto builds = [&](Vec3 from, std::size_t kind) {
    const int scrap = state.scrap;
    const int built = ground.run.tally.turrets;
    ground.stand(from);
    ground.command().request = ask(Verb::build, kind);
    ground.play_ticks(1);
    EXPECT_EQ(state.scrap != scrap, ground.run.tally.turrets != built);
    return ground.run.tally.turrets != built;
  };
  EXPECT_FALSE(builds({0, 0, 0}, ground.turret_kind("mortar").index())) << "locked";
  EXPECT_FALSE(builds({0, 0, 0}, 200)) << "no such kind";
  EXPECT_FALSE(builds({0, 0, -10}, gun)) << "beyond the wall";
  EXPECT_TRUE(builds({0, 0, 0}, gun));
  EXPECT_FALSE(builds({0, 0, 0}, gun)) << "on another";
  EXPECT_TRUE(builds({3, 0, -8}, gun)) << "short of the wall";
  EXPECT_FALSE(builds({6, 0, 0}, gun)) << "too many";
  EXPECT_TRUE(builds({48, 0, 0}, gun)) << "in place of one that was left behind";
  EXPECT_EQ(state.turrets.size(), 2U);
  state.scrap = 1;
  EXPECT_FALSE(builds({52, 0, 0}, gun)) << "too dear";
}

TEST(Scrap, AContainerOpensFromBesideItButNotFromBehind) {
  for (const auto& [aside, opens] : {std::pair{Vec3{1.5F, 0, -2}, true}, {Vec3{0, 0, -3}, false}}) {
    ProvingGround ground;
    ground.use(ground.run.layout.rooms[0].containers[0].at + aside);
    EXPECT_EQ(ground.run.state.rooms[0].is_emptied(0), opens);
  }
}

TEST(Scrap, ComesFromAContainerOnceAndFromWhatTheBlasterKills) {
  ProvingGround ground{{"run.scrap.at_start=0", "run.scrap.in_container=[15, 15]"}};
  for (int press = 0; press < 2; ++press) ground.use(ground.run.layout.rooms[0].containers[0].at);
  EXPECT_EQ(ground.run.state.scrap, 15);

  ground.stand({0.25F, 0, 0});
  const EntityHandle spitter = ground.enemy("spitter", {0.25F, 0, -9}, 180);
  const int worth = ground.run.enemies[0].stats.scrap;
  ground.command().pitch = -4;
  ground.command().buttons.set(Button::fire);
  ASSERT_TRUE(ground.within(5, [&] { return !ground.exists(spitter); }));
  ground.play(1);
  EXPECT_EQ(ground.run.state.scrap, 15) << "it lies where it fell";
  ground.command().move = {0, 1};
  EXPECT_TRUE(ground.within(3, [&] { return ground.run.state.scrap == 15 + worth; }));
}

}  // namespace
}  // namespace shackle::factory
