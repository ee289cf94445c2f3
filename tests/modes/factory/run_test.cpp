// The course of a run: frenzies, days, spawning, levers, and how it ends.

#include <numeric>
#include <set>

#include "proving_ground.hpp"

namespace shackle::factory {
namespace {

Result<Recipe> recipe_with(const Overrides& overrides) {
  const auto rules = RuleSet::load(test::must(DataFolders::locate()), "factory", overrides);
  return rules ? Recipe::load(*rules) : rules.error();
}

TEST(FrenzyOdds, GrowWithEachMissAndGoBackToTheBaseOnAHit) {
  const FrenzySettings settings{
      .roll_seconds = 1, .base_chance = 0.1F, .base_growth_per_minute = 0, .growth_per_miss = 0.2F};
  FrenzyDice dice{Random{1, "dice"}};
  std::array<float, 6> rolls{};
  std::array<float, 6> hits{};
  for (std::size_t roll = 0, misses = 0; roll < 100'000; ++roll) {
    const bool hit = dice.step(ticks_per_second, settings);
    ++rolls.at(misses);
    hits.at(misses) += hit ? 1.0F : 0.0F;
    misses = hit ? 0 : misses + 1;
  }
  const std::array expected{0.1F, 0.3F, 0.5F, 0.7F, 0.9F, 1.0F};
  for (std::size_t misses = 0; misses < expected.size(); ++misses)
    EXPECT_NEAR(hits[misses] / rolls[misses], expected[misses], 0.02F) << misses;
}

TEST(FrenzyOdds, AreRolledOnlyAtTheIntervalFromABaseThatGrows) {
  const FrenzySettings settings{
      .roll_seconds = 30, .base_chance = 0.1F, .base_growth_per_minute = 0.02F, .growth_per_miss = 0};
  FrenzyDice dice{Random{2, "dice"}};
  for (const auto& [seconds, chance] :
       {std::pair{0.0F, 0.0F}, {45.0F, 0.0F}, {30.0F, 0.11F}, {1200.0F, 0.5F}}) {
    float hits = 0;
    for (int roll = 0; roll < 20'000; ++roll) hits += dice.step(to_ticks(seconds), settings) ? 1.0F : 0.0F;
    EXPECT_NEAR(hits / 20'000, chance, 0.01F) << seconds;
  }
}

TEST(Frenzy, LastsItsTimeAndANewOneRestartsIt) {
  ProvingGround ground{{"frenzy.roll_seconds=10", "frenzy.base_chance=1", "frenzy.seconds=4",
                        "run.scrap.for_lever=[0, 0, 0, 0]"}};
  ground.play(9.9F);
  EXPECT_FALSE(ground.run.frenzy());
  ground.play(3.1F);
  EXPECT_TRUE(ground.run.frenzy());
  ground.pull(1);
  ground.play(3.9F);
  EXPECT_TRUE(ground.run.frenzy());
  ground.play(0.2F);
  EXPECT_FALSE(ground.run.frenzy());
  EXPECT_EQ(ground.logged({"frenzy", "chance"}), 1U);
  EXPECT_EQ(ground.logged({"frenzy", "lever"}), 1U);
}

TEST(Frenzy, SendsEnemiesFromAnyDistanceAndMakesThemStronger) {
  ProvingGround ground;
  for (std::size_t door = 0; door < 4; ++door) ground.open_door(door);
  const EntityHandle crawler = ground.enemy("crawler", {100, 0, 8});
  ground.play(5);
  ASSERT_TRUE(ground.is_in(crawler, "patrol"));

  ground.start_frenzy();
  ASSERT_TRUE(ground.within(35, [&] { return !ground.hits.empty(); }));
  Enemy& enemy = *ground.run.enemies.find(crawler);
  const FrenzySettings& frenzy = ground.run.settings.frenzy;
  EXPECT_FLOAT_EQ(ground.hits[0].second, enemy.stats.damage * frenzy.damage_share);
  hurt_enemy(ground.run, enemy, 10);
  EXPECT_NEAR(ground.harm_to(crawler), 10 / frenzy.toughness_share, 1e-3F);
}

TEST(Days, EachDrawsItsOwnPoolOfKindsWithTheirOwnChances) {
  const Recipe recipe = test::must(recipe_with({}));
  EXPECT_EQ(recipe.manual.run.day_seconds, 8 * 60);
  std::set<std::vector<float>> pools;
  std::set<std::size_t> kinds;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (int day = 1; day <= 4; ++day) {
      const std::vector<float> weights = draw_pool(day, recipe, seed).weights;
      pools.insert(weights);
      EXPECT_EQ(std::ssize(weights) - std::ranges::count(weights, 0.0F), recipe.settings.spawning.pool_size);
      for (const EnemyKindId id : recipe.manual.enemies.ids()) {
        const EnemyKind& kind = recipe.manual.enemies[id];
        const float weight = weights[id.index()];
        if (weight == 0) continue;
        kinds.insert(id.index());
        EXPECT_TRUE(weight >= kind.weight.x && weight <= kind.weight.y && day >= kind.first_day);
      }
    }
  }
  EXPECT_EQ(pools.size(), 80U);
  EXPECT_GE(kinds.size(), 6U);
}

TEST(Days, WhatSpawnsFollowsTodaysChances) {
  ProvingGround ground{{"run.day_seconds=10", "spawning.per_room=100"}};
  ground.play(10.1F);
  ASSERT_EQ(ground.logged({"day, \"day\": 2"}), 1U);
  for (int batch = 0; batch < 6; ++batch) populate_room(ground.run, RoomId{3});
  const std::vector<float>& weights = ground.run.pool.weights;
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (const EnemyKindId id : ground.run.manual.enemies.ids()) {
    EXPECT_NEAR(static_cast<float>(std::ranges::count(ground.run.enemies, id, &Enemy::kind)) / 600,
                weights[id.index()] / total, weights[id.index()] > 0 ? 0.06F : 0);
  }
}

TEST(Spawning, ARoomGetsTwoEnemiesWhenAPlayerOpensItAndNotBefore) {
  ProvingGround ground{{"spawning.per_room=2"}};
  ground.play(5);
  EXPECT_EQ(ground.run.enemies.size(), 0U);
  ground.use({11, 0, -1.5F}, DoorId{0});
  EXPECT_EQ(ground.logged({"room_opened, \"room\": 1"}), 1U);
  EXPECT_EQ(ground.logged({"enemy_spawned, \"room\": 1", "\"level\": 1", "opened"}), 2U);
  for (const Enemy& enemy : ground.run.enemies)
    EXPECT_EQ(ground.run.layout.room_at(ground[enemy.handle].position), RoomId{1});
  ground.play(2);
  ground.use({11, 0, -1.5F}, DoorId{0});
  EXPECT_EQ(ground.run.enemies.size(), 2U);
}

TEST(Spawning, TheKilledReturnOnTheirOwnTimersNearARobotAndOutOfItsSight) {
  ProvingGround ground{{"enemies.crawler.respawn_seconds=1", "enemies.spitter.respawn_seconds=3",
                        "spawning.rising_seconds=30"}};
  ground.open_door(0);
  ground.open_door(1);
  ground.open_door(3);
  ground.stand({48, 0, 0});
  for (int count = 0; count < 20; ++count) {
    Enemy& enemy = *ground.run.enemies.find(ground.enemy(count < 15 ? "crawler" : "spitter", {0, 0, 0}));
    enemy.day = 1;
    hurt_enemy(ground.run, enemy, 1e6F);
  }
  ground.play(0.9F);
  EXPECT_EQ(ground.run.enemies.size(), 0U);
  ground.play(2);
  EXPECT_EQ(ground.logged({"enemy_spawned", "crawler", "respawn"}), 15U);
  EXPECT_EQ(ground.run.enemies.size(), 15U);
  ground.play(0.5F);
  // Room 2 is all in view, room 0 is not next to it, and room 3 is behind a shut door.
  EXPECT_EQ(ground.logged({"enemy_spawned, \"room\": 1"}), 20U);
  const Vec3 eye = eye_position(ground.robot().mover, ground.run.world.tables.body);
  for (const Enemy& enemy : ground.run.enemies)
    EXPECT_FALSE(ground.run.world.sees(eye, ground[enemy.handle].middle()));
}

TEST(Spawning, WithNowhereToHideTheyReturnInViewButNotOnTopOfARobot) {
  ProvingGround ground;
  ground.run.absences.push_back({ground.run.manual.enemies.find("crawler"), 1, 0});
  ground.play_ticks(1);
  ASSERT_EQ(ground.logged({"enemy_spawned, \"room\": 0"}), 1U);
  EXPECT_GT(ground.metres(ground.run.enemies[0].handle, Vec3{0}), 6);
}

TEST(Pulling, ALeverCostsItsScrapOnceAndRaisesEveryEnemyALevel) {
  ProvingGround ground{{"run.scrap.for_lever=[100, 10, 10, 10]", "run.scrap.at_start=99"}};
  auto& run = ground.run;
  const EntityHandle crawler = ground.enemy("crawler", {0, 0, 5});
  const auto& levels = run.kind_of(run.enemies[0]).levels;
  hurt_enemy(run, run.enemies[0], levels[0].health / 2);
  ground.pull(1);
  EXPECT_EQ(run.state.levers, 0);

  run.state.scrap = 130;
  for (std::size_t room = 1; room <= lever_count; ++room) {
    ground.pull(room);
    ground.pull(room);
    EXPECT_EQ(ground.logged({"lever, \"room\""}), room);
    EXPECT_EQ(ground[crawler].level, room + 1);
    EXPECT_FLOAT_EQ(run.enemies[0].health, levels[room].health / 2);
    EXPECT_FLOAT_EQ(run.enemies.find(ground.enemy("crawler", {0, 0, -5}))->stats.damage, levels[room].damage);
  }
  EXPECT_EQ(run.state.scrap, 0);
}

TEST(Pulling, TheFourthLeverOpensTheWayAndScrapUnlocksAndAlliesGoAlong) {
  ProvingGround ground{
      {"match.players=2", "run.scrap.for_lever=[0, 0, 0, 0]", "run.containers_a_blueprint=1"}};
  auto& run = ground.run;
  ground.use(run.layout.rooms[0].containers[0].at);
  for (std::size_t room = 1; room <= lever_count; ++room) {
    ground.use(run.layout.teleporter.at);
    ASSERT_EQ(run.state.phase, Phase::halls);
    ground.pull(room);
  }
  ground.turret("gun", {5, 0, 5});
  const int scrap = run.state.scrap + refund_for(run.state.turrets[0], 1, run.manual);
  ground.use(run.layout.teleporter.at);
  EXPECT_EQ(run.state.phase, Phase::arena);
  EXPECT_EQ(run.state.scrap, scrap);
  EXPECT_EQ(run.state.arsenal.size(), 2U);
  for (const Character& robot : run.world.characters)
    EXPECT_TRUE(run.layout.arena.holds(robot.mover.position));
  EXPECT_EQ(ground[run.boss.handle].level, enemy_levels);
}

TEST(Party, AnAllyRevivesTheFallenAndTheRunIsLostWhenNobodyStands) {
  ProvingGround ground{{"match.players=2"}};
  const auto fell = [&](std::size_t seat) {
    ground.run.world.harms.push_back({ActorId{seat}, 5000, Cause::monster});
    ground.play_ticks(2);
  };
  ground.stand({6, 0, 6}, 1);
  fell(0);
  ASSERT_TRUE(ground.robot(0).downed());
  ground.people.pop_back();  // and so a bot plays it
  EXPECT_TRUE(ground.within(10, [&] { return ground.robot(0).standing(); }));
  fell(1);
  EXPECT_FALSE(ground.match.outcome());
  fell(0);
  EXPECT_EQ(ground.run.state.phase, Phase::lost);
  EXPECT_THAT(ground.match.outcome().value().winners, testing::IsEmpty());
}

TEST(Party, BotsDoNotTakeTheRunOverWhileThePersonIsDownOrDestroyed) {
  for (const int blows : {1, 2}) {
    ProvingGround ground{{"match.players=3", "combat.revive_seconds=60"}};
    ground.people.resize(1);
    const EntityHandle turret = ground.turret("gun", {5, 0, 5});
    for (int blow = 0; blow < blows; ++blow) {
      ground.run.world.harms.push_back({ActorId{0}, 5000, Cause::acid});
      ground.play_ticks(1);
    }
    ground.play(25);
    ASSERT_FALSE(ground.robot().standing());
    EXPECT_EQ(ground.logged({"room_opened"}), 0U);
    EXPECT_TRUE(ground.exists(turret));
  }
}

TEST(Party, ABotWhoseCampEarnsTooLittleGoesToOpenMoreRooms) {
  ProvingGround ground{{"allies.explored_at_lever=[0, 0, 0, 0]", "allies.camp_patience_seconds=40"}};
  ground.people.clear();
  ground.play(39);
  EXPECT_EQ(ground.logged({"room_opened"}), 1U);
  EXPECT_TRUE(ground.within(20, [&] { return ground.logged({"room_opened"}) == 2; }));
}

TEST(Party, ABotPlaysAShortRunToAWinTheSameWayEachTime) {
  const auto hash_of_run = [] {
    ProvingGround ground{{"spawning.per_room=2", "spawning.health_share=[0.05, 1, 1, 1]", "frenzy.seconds=1",
                          "run.scrap.for_lever=[0, 0, 0, 0]", "run.scrap.at_start=500",
                          "allies.scrap_for_boss=0", "allies.turrets_at_lever=[1, 0, 0, 0]"}};
    ground.people.clear();
    EXPECT_TRUE(ground.within(400, [&] { return ground.run.state.phase == Phase::won; }));
    EXPECT_GT(ground.run.tally.turret_damage, ground.run.tally.blaster_damage);
    return ground.match.hash();
  };
  EXPECT_EQ(hash_of_run(), hash_of_run());
}

TEST(Recipe, AnEasierRunIsOnOtherTerms) {
  const std::uint64_t usual = test::must(recipe_with({})).terms;
  EXPECT_EQ(test::must(recipe_with({"bots.skill=hard"})).terms, usual);
  for (const char* setting : {"halls.rooms=[5, 5]", "spawning.per_room=1", "items.blaster.weapon.damage=99"})
    EXPECT_NE(test::must(recipe_with({setting})).terms, usual) << setting;
}

TEST(Recipe, MistakesInTheTablesAreNamed) {
  for (const auto& [setting, complaint] : {std::pair{"enemies.wasp.tree=rangd", "did you mean 'ranged'?"},
                                           {"enemies.wasp.layer=sea", "unknown layer 'sea'"},
                                           {"enemies.wasp.levels=[]", "enemies.wasp.levels"},
                                           {"behaviours.chase.task=swim", "unknown task 'swim'"},
                                           {"boss.kind=nobody", "unknown enemy 'nobody'"},
                                           {"boss.states.chase.key=foe", "unknown key 'foe'"},
                                           {"run.robot.weapon=charge", "expected a weapon"},
                                           {"match.team_size=2", "the factory has one team"}})
    EXPECT_THAT(test::error_of(recipe_with({setting})), testing::HasSubstr(complaint));
}

}  // namespace
}  // namespace shackle::factory
