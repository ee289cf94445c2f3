// Each branch of the enemies' trees, and how they get about and attack.

#include "proving_ground.hpp"
#include "support/temp_folder.hpp"

namespace shackle::factory {
namespace {

constexpr Vec3 out_of_the_way{96, 0, 0};

TEST(Enemies, PatrolTheirRoomAndNeverPassAShutDoor) {
  ProvingGround ground;
  const EntityHandle crawler = ground.enemy("crawler", {14, 0, 0}, 90);
  ground.stand({11, 0, 0});
  Box roamed{ground[crawler].position, ground[crawler].position};
  for (int second = 0; second < 40; ++second) {
    ground.play(1);
    roamed.include({ground[crawler].position, ground[crawler].position});
    EXPECT_FALSE(ground.run.enemies[0].board.has(key(Fact::target)));
  }
  EXPECT_GT(glm::length(roamed.size()), 6);
  ground.start_frenzy();
  ground.play(10);
  EXPECT_GT(ground[crawler].position.x, 12);
  EXPECT_TRUE(ground.hits.empty());
  ground.open_door(0);
  EXPECT_TRUE(ground.within(10, [&] { return !ground.hits.empty(); }));
}

TEST(Enemies, GoToANoiseAndThenBackToTheirPatrol) {
  ProvingGround ground;
  ground.stand(out_of_the_way);
  const EntityHandle crawler = ground.enemy("crawler", {-6, 0, 0});
  ground.play(1);
  ground.run.make_noise({8, 1, 0}, 5);
  EXPECT_FALSE(ground.within(1, [&] { return ground.is_in(crawler, "investigate"); }));
  ground.run.make_noise({8, 1, 0}, 25);
  EXPECT_TRUE(ground.within(0.3F, [&] { return ground.is_in(crawler, "investigate"); }));
  EXPECT_TRUE(ground.within(6, [&] { return ground.metres(crawler, {8, 0, 0}) < 2.1F; }));
  EXPECT_TRUE(ground.within(3, [&] { return ground.is_in(crawler, "patrol"); }));
}

TEST(Enemies, HearABlasterBehindThem) {
  ProvingGround ground{{"enemies.crawler.senses={ sight_metres = 0 }"}};
  const EntityHandle crawler = ground.enemy("crawler", {0, 0, 10}, 180);
  ground.command().buttons.set(Button::fire);
  EXPECT_TRUE(ground.within(2, [&] { return ground.is_in(crawler, "investigate"); }));
  EXPECT_TRUE(ground.within(6, [&] { return ground.metres(crawler, Vec3{0}) < 2.5F; }));
}

TEST(Enemies, HearADoorThatARobotOpens) {
  ProvingGround ground{{"enemies.crawler.senses={ sight_metres = 0 }"}};
  const EntityHandle crawler = ground.enemy("crawler", {16, 0, 4});
  ground.use({11, 0, -1.5F}, DoorId{0});
  EXPECT_TRUE(ground.within(0.5F, [&] { return ground.is_in(crawler, "investigate"); }));
}

TEST(Enemies, ThrowThingsAtARobotOnACrate) {
  for (const char* kind : {"crawler", "skitter", "crusher"}) {
    ProvingGround ground{{}, {{{-1.5F, 0, -1.5F}, {1.5F, 1.8F, 1.5F}}}};
    ground.stand({0, 1.8F, 0});
    ground.enemy(kind, {0, 0, 7.5F});
    EXPECT_TRUE(ground.within(5, [&] { return !ground.hits.empty(); })) << kind;
  }
}

TEST(Enemies, ChaseAndStrikeARobotThatTheySee) {
  ProvingGround ground;
  const EntityHandle crawler = ground.enemy("crawler", {0, 0, 10});
  EXPECT_TRUE(ground.within(0.3F, [&] { return ground.is_in(crawler, "chase"); }));
  ASSERT_TRUE(ground.within(4, [&] { return !ground.hits.empty(); }));
  EXPECT_FLOAT_EQ(ground.hits[0].second, ground.run.enemies[0].stats.damage);
  EXPECT_LT(ground.metres(crawler, Vec3{0}), 2);
}

TEST(Enemies, SearchWhereALostRobotWasHeading) {
  ProvingGround ground;
  const EntityHandle crawler = ground.enemy("crawler", {0, 0, 10});
  ground.stand({0, 0, -4});
  ground.command().move = {-1, 0};
  ground.play(0.6F);
  const Vec3 last = ground.robot().mover.position;
  ground.stand(out_of_the_way);
  ASSERT_TRUE(ground.within(2, [&] { return ground.is_in(crawler, "search"); }));
  ASSERT_TRUE(ground.within(6, [&] { return ground.is_in(crawler, "look_around"); }));
  EXPECT_LT(ground[crawler].position.x, last.x - 3);
  EXPECT_TRUE(ground.within(3, [&] { return ground.is_in(crawler, "patrol"); }));
}

TEST(Enemies, GoForATurretUnlessARobotIsNear) {
  for (const auto& [robot, robot_first] :
       {std::pair{out_of_the_way, false}, {Vec3{0, 0, -9}, false}, {Vec3{0, 0, 1}, true}}) {
    ProvingGround ground;
    ground.stand(robot);
    const EntityHandle turret = ground.turret("repair", {-8, 0, 6});
    ground.enemy("crawler", {0, 0, 6});
    ASSERT_TRUE(ground.within(5, [&] { return ground[turret].health < 1 || !ground.hits.empty(); }));
    EXPECT_EQ(!ground.hits.empty(), robot_first) << robot.z;
  }
}

TEST(Enemies, ARangedOneFiresOnlyAfterAimingAndBetweenCooldowns) {
  ProvingGround ground;
  const EntityHandle spitter = ground.enemy("spitter", {0, 0, 8});
  const auto winds_up = [&] { return act_of(ground[spitter]) == Act::winding_up; };
  const auto& nodes = ground.run.recipe.trees.nodes();
  const ai::BehaviourNode& shoot = nodes[nodes.find("shoot")];
  EXPECT_FALSE(ground.within(shoot.when[1].for_seconds - 0.05F, winds_up));
  EXPECT_TRUE(ground.within(0.3F, winds_up));
  EXPECT_TRUE(ground.within(2, [&] { return !ground.is_in(spitter, "shoot"); }));
  EXPECT_FALSE(ground.within(shoot.cooldown->seconds - 0.05F, winds_up));
  EXPECT_TRUE(ground.within(0.2F, winds_up));
  EXPECT_EQ(ground.hits.size(), 1U);
  EXPECT_GT(ground.metres(spitter, Vec3{0}), 7) << "it keeps its distance";
}

TEST(Enemies, ARangedOneHoldsItsFireAtARobotThatIsHiddenFarOrNeverLongInRange) {
  ProvingGround ground{{}, {{{4, 0, 3}, {10, 6, 3.5F}}}};
  ground.run.enemies.find(ground.enemy("spitter", {0, 0, 10}))->stats.speed = 0;
  ground.start_frenzy();
  const auto fires = [&] { return ground.run.missiles.size() > 0; };
  const Vec3 far{0, 0, -5};
  for (const Vec3 place : {Vec3{7, 0, 2}, far}) {
    ground.stand(place);
    EXPECT_FALSE(ground.within(3, fires));
  }
  for (int round = 0; round < 12; ++round) {
    ground.stand(round % 2 == 0 ? Vec3{0, 0, 2} : far);
    EXPECT_FALSE(ground.within(0.35F, fires));
  }
  ground.stand({0, 0, 2});
  EXPECT_TRUE(ground.within(2, fires));
}

TEST(Enemies, AnExplodingOneHurtsAllAroundAndIsGone) {
  ProvingGround ground;
  const EntityHandle near = ground.turret("frost", {2, 0, 0});
  const EntityHandle far = ground.turret("frost", {-10, 0, -10});
  const EntityHandle boiler = ground.enemy("boiler", {0, 0, 2});
  ASSERT_TRUE(ground.within(4, [&] { return !ground.exists(boiler); }));
  EXPECT_EQ(ground.hits.size(), 1U);
  EXPECT_LT(ground[near].health, 1);
  EXPECT_EQ(ground[far].health, 1);
}

TEST(Enemies, AHeavyOnesSlamCanBeSteppedOutOf) {
  ProvingGround ground;
  const EntityHandle crusher = ground.enemy("crusher", {0, 0, 5});
  ASSERT_TRUE(ground.within(4, [&] { return !ground.hits.empty(); }));
  ASSERT_TRUE(ground.within(3, [&] { return act_of(ground[crusher]) == Act::winding_up; }));
  ground.command().move = {0, 1};
  ASSERT_TRUE(ground.within(2, [&] { return act_of(ground[crusher]) == Act::recovering; }));
  ground.play_ticks(2);
  EXPECT_EQ(ground.hits.size(), 1U);
}

TEST(Enemies, AFlyerComesOverCratesRoundAPillarAndThroughADoorway) {
  const Box crates{{20, 0, -12}, {22, 1.5F, 12}};
  const Box pillar{{25, 0, -1}, {27, 6, 1}};
  ProvingGround ground{{}, {crates, pillar}};
  ground.open_door(0);
  ground.stand({-4, 0, 6});
  const EntityHandle wasp = ground.enemy("wasp", {32, 0, 0});
  ground.start_frenzy();
  EXPECT_TRUE(ground.within(12, [&] {
    const Entity& flyer = ground[wasp];
    EXPECT_NEAR(flyer.position.y, 2.3F, 0.01F);
    EXPECT_FALSE(ground.run.world.space().overlaps(
        {flyer.position - Vec3{0.25F, 0, 0.25F}, flyer.position + Vec3{0.25F, flyer.height, 0.25F}}));
    return !ground.hits.empty();
  }));
  EXPECT_LT(ground[wasp].position.x, 12);
}

TEST(Enemies, ACrowdThroughOneDoorwayDoesNotStack) {
  ProvingGround ground{{"spawning.damage_share=[0, 0, 0, 0]"}};
  ground.open_door(0);
  for (int count = 0; count < 30; ++count) ground.enemy("crawler", {20, 0, 5});
  ground.start_frenzy();
  ground.play(20);
  for (const Enemy& one : ground.run.enemies) {
    EXPECT_LT(ground.metres(one.handle, Vec3{0}), 6);
    for (const Enemy& other : ground.run.enemies) {
      if (&one == &other) continue;
      EXPECT_GT(ground.metres(one.handle, ground[other.handle].position), 1.5F * ground[one.handle].radius);
    }
  }
}

TEST(Enemies, AttackTurretsThatSealEveryRouteWithinFiveSeconds) {
  for (const char* kind : {"crawler", "skitter", "crusher", "boiler", "spitter"}) {
    ProvingGround ground{{"turrets.repair.style=mortar", "turrets.repair.least_metres=50"}};
    ground.open_door(0);
    ground.stand({0, 0, 10});
    for (const float z : {-1.1F, 0.0F, 1.1F}) ground.turret("repair", {12, 0, z});
    const EntityHandle enemy = ground.enemy(kind, {16, 0, 0}, 90);
    ground.start_frenzy();  // in which it would otherwise ignore them
    const auto hurt = [&](const Turret& turret) { return ground[turret.handle].health < 1; };
    EXPECT_TRUE(ground.within(5, [&] { return std::ranges::any_of(ground.run.turrets, hurt); })) << kind;
    EXPECT_TRUE(!ground.exists(enemy) || ground[enemy].position.x > 12) << kind;
  }
}

TEST(Enemies, WalkRoundTurretsThatLeaveAWay) {
  ProvingGround ground{{"turrets.repair.style=mortar", "turrets.repair.least_metres=50"}};
  for (const float x : {-1.1F, 0.0F, 1.1F}) ground.turret("repair", {x, 0, 5});
  ground.enemy("crawler", {0, 0, 10});
  ground.start_frenzy();
  EXPECT_TRUE(ground.within(6, [&] { return !ground.hits.empty(); }));
  for (const Turret& turret : ground.run.turrets) EXPECT_EQ(ground[turret.handle].health, 1);
}

TEST(Enemies, ANewKindNeedsOnlyData) {
  const test::TempFolder mod;
  mod.write("tables/enemies.toml", R"([kamikaze]
      label = "Kamikaze"
      look = "wasp"
      tree = "melee"
      layer = "air"
      attack = { style = "explode", range = 2, radius = 4 }
      levels = [{ health = 1, damage = 40, speed = 6, scrap = 1 }, { health = 2, damage = 1, speed = 6, scrap = 1 },
                { health = 3, damage = 1, speed = 6, scrap = 1 }, { health = 4, damage = 1, speed = 6, scrap = 1 },
                { health = 5, damage = 1, speed = 6, scrap = 1 }])");
  ProvingGround ground{{}, {}, mod.path()};
  const EntityHandle kamikaze = ground.enemy("kamikaze", {0, 0, 10});
  ASSERT_TRUE(ground.within(4, [&] { return !ground.exists(kamikaze); }));
  EXPECT_GT(ground.hits.at(0).second, 20);
}

}  // namespace
}  // namespace shackle::factory
