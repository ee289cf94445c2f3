// The chained rule set in a world: dodging, tokens, acid, and bots as partners.

#include <gmock/gmock.h>

#include "shackle/modes/royale/server/game.hpp"
#include "support/bot_yard.hpp"
#include "support/chained_pair.hpp"

namespace shackle {
namespace {

/// Seats 0 and 1 are a pair near the origin, and seats 2 and 3 another that is out of everyone's sight.
struct Cells : test::Yard {
  explicit Cells(const test::Sketch& sketch = test::Sketch{40}, const std::vector<std::string>& settings = {})
      : Yard(sketch, settings, 1, 4, "chained") {
    bot_seats.clear();
    stand(bot, {0, 0, 0});
    stand(other, {2, 0, 0});
    stand(rival, {30, 0, 30});
    stand(world.characters[3], {32, 0, 30});
    for (Character& character : world.characters) character.inventory.issue(item("pistol"), tables.items);
  }

  void hurt(std::size_t seat, float damage) {
    world.harms.push_back({ActorId{seat}, damage, Cause::fall});
    run(tick_seconds);
  }
  void rival_comes_to(Vec3 place) {
    stand(rival, place);
    stand(world.characters[3], place + Vec3{0, 0, -1.5F});
    world.chains[2] = {};
  }
  template <class T>
  std::ptrdiff_t all() const {
    return std::ranges::count_if(events, [](const Event& event) { return event.as<T>() != nullptr; });
  }

  Character& rival = world.characters[2];
};

test::Sketch sketch_of(Level level) {
  test::Sketch sketch;
  sketch.level = std::move(level);
  return sketch;
}

TEST(Dodge, DashesTheWayOfTheStickAndThenWaits) {
  Cells cells;
  cells.commands[0].move = {0, 1};
  cells.commands[0].buttons.set(Button::dodge);
  cells.run(tick_seconds);
  cells.commands[0] = {};
  cells.run(0.5);
  const DodgeSettings& dodge = cells.tables.movement.dodge;
  EXPECT_NEAR(cells.bot.mover.position.z, -dodge.metres, 0.4);

  Tick again = 0;
  cells.run(2, [&] {
    cells.commands[0].buttons.set(Button::dodge, cells.world.tick % 2 == 0);
    again = cells.world.tick - 1;
    return cells.bot.mover.move == Move::dodge;
  });
  EXPECT_NEAR(again, to_ticks(dodge.cooldown_seconds), 1);
}

TEST(Dodge, ABulletPassesThroughInTheInvulnerableTicksAndHitsJustOutsideThem) {
  constexpr Tick press = 5;
  // It dodges on the spot, and each bullet is all the way through it in one tick.
  const auto hits_on = [](Tick arrival) {
    Cells cells{test::Sketch{40}, {"movement.dodge.metres=0", "items.pistol.weapon.bullet_speed=120"}};
    for (Tick tick = 0; tick < 30; ++tick) {
      cells.commands[0].buttons.set(Button::dodge, tick == press);
      if (tick == arrival)
        cells.world.projectiles.add({ActorId{2}, cells.item("pistol"), {0, 1, 1}, {{0, 1, 1}, {0, 0, -120}}});
      cells.run(tick_seconds);
    }
    return cells.all<HitEvent>();
  };
  const Tick ticks = to_ticks(Cells{}.tables.movement.dodge.invulnerable_seconds);
  EXPECT_EQ(hits_on(press - 1), 1);
  EXPECT_EQ(hits_on(press), 0);
  EXPECT_EQ(hits_on(press + ticks - 1), 0);
  EXPECT_EQ(hits_on(press + ticks), 1);
}

TEST(ChainedArms, ShotsFlyLevelAndSlowlyAndStopAtAWallThatIsTouched) {
  for (const bool walled : {false, true}) {
    test::Sketch sketch{40};
    if (walled) sketch.box({-1, 0, -0.33F}, {1, 3, -0.31F});
    Cells cells{sketch};
    cells.rival_comes_to({0, 0, walled ? -0.64F : -8});
    cells.commands[0].pitch = 60;
    cells.commands[0].buttons.set(Button::fire);
    cells.run(0.3F);
    EXPECT_EQ(cells.all<HitEvent>(), 0);
    cells.run(0.3F);
    EXPECT_EQ(cells.all<HitEvent>(), walled ? 0 : 1);
  }
}

TEST(ChainedArms, ATableOrAJumpPutsNobodyOutOfLine) {
  test::Sketch sketch{40};
  sketch.box({-1, 0, -7}, {1, 0.8F, -5});
  Cells cells{sketch};
  cells.rival_comes_to({0, 0.8F, -6});
  cells.bot.immortal = cells.rival.immortal = true;
  cells.commands[2].yaw = 180;
  cells.run(3.4F, [&] {
    for (const std::size_t seat : {0U, 2U})
      cells.commands[seat].buttons.set(Button::fire, cells.world.tick < 150);
    cells.commands[2].buttons.set(Button::jump, cells.world.tick % 2 == 0);
    return false;
  });
  EXPECT_GT(cells.all<ShotEvent>(), 10);
  EXPECT_EQ(cells.all<HitEvent>(), cells.all<ShotEvent>());
}

TEST(ChainedArms, AmmunitionNeverRunsOutAndOnlyTokensAreDropped) {
  Cells cells;
  const int rounds = cells.bot.inventory.count(cells.item("light_ammo"));
  cells.commands[0].buttons.set(Button::fire);
  cells.run(10);
  EXPECT_GT(cells.all<ShotEvent>(), 15);
  EXPECT_EQ(cells.bot.inventory.count(cells.item("light_ammo")), rounds);

  cells.other.mover.position.x = 4;
  cells.bot.inventory.take({cells.item("token"), 2}, cells.tables.items);
  cells.hurt(0, 1000);
  cells.hurt(0, 1000);
  EXPECT_EQ(cells.world.items.size(), 1U);
}

TEST(Upgrades, TokensBuyOneWeaponAndThenOnlyItsLevels) {
  Cells cells;
  const auto buy = [&](std::uint8_t path) {
    cells.commands[0].request = BuyUpgrade{path};
    cells.run(tick_seconds);
    cells.commands[0] = {};
  };
  const auto damage_of_a_shot = [&] {
    cells.rival_comes_to({0, 0, -6});
    cells.rival.health = 100;
    cells.run(2);
    cells.commands[0].buttons.set(Button::fire);
    cells.run(tick_seconds);
    cells.commands[0] = {};
    cells.run(1);
    return 100 - cells.rival.health;
  };
  const UpgradePath& sniper = cells.tables.upgrades.paths[2];
  const ItemId token = cells.item("token");
  cells.bot.inventory.take({token, sniper.levels[0].cost - 1}, cells.tables.items);
  buy(2);
  EXPECT_EQ(cells.bot.inventory.in_hand().item, cells.item("pistol"));

  cells.lay("token", {0.3F, 0, 0});
  cells.run(0.1F);
  buy(2);
  EXPECT_EQ(cells.bot.inventory.in_hand().item, cells.item("sniper"));
  EXPECT_EQ(cells.bot.inventory.count(token), 0);
  const float plain = damage_of_a_shot();

  cells.bot.inventory.take({token, 50}, cells.tables.items);
  buy(0);
  buy(5);
  EXPECT_EQ(cells.bot.inventory.count(token), 50);
  for (int wish = 0; wish < 9; ++wish) buy(2);
  EXPECT_EQ(cells.bot.upgraded.level, sniper.levels.size());
  EXPECT_NEAR(damage_of_a_shot(), plain * sniper.levels.back().damage_share, 0.01);
}

TEST(Touch, TheNearerOfTwoGetsATokenAndAHealthPackWaitsForSomeoneHurt) {
  Cells cells;
  cells.stand(cells.other, {1, 0, 0});
  cells.lay("token", {0.6F, 0, 0});
  cells.lay("health_pack", {0, 0, 0.3F});
  cells.run(0.2F);
  EXPECT_EQ(cells.other.inventory.count(cells.item("token")), 1);
  EXPECT_EQ(cells.world.items.size(), 1U);
  cells.hurt(0, 60);
  cells.run(0.1F);
  EXPECT_FLOAT_EQ(cells.bot.health, 80);
  EXPECT_EQ(cells.world.items.size(), 0U);
}

TEST(Acid, HurtsWhoeverStandsInIt) {
  test::Sketch sketch{40};
  sketch.box({1, 0, -1}, {3, 0.1F, 1});
  sketch.level.solids.back().material = sketch.level.materials.add("acid", {.damage_per_second = 30});
  Cells cells{sketch};
  cells.stand(cells.other, {2, 0.1F, 0});
  cells.run(1);
  EXPECT_NEAR(cells.other.health, 70, 1);
  EXPECT_EQ(cells.bot.health, 100);
}

TEST(Pairs, ADeadPartnerFreesTheSurvivorAndADownedOneDoesNot) {
  Cells cells;
  cells.hurt(1, 1000);
  cells.commands[0].move = {-1, 0};
  cells.run(4);
  EXPECT_LT(cells.other.mover.position.x, -3);
  cells.hurt(1, 1000);
  cells.run(3);
  EXPECT_FALSE(cells.bot.chained_to);
  EXPECT_GT(glm::distance(cells.bot.mover.position, cells.other.mover.position), 15);
}

TEST(Pairs, ADoorDoesNotShutOnAChain) {
  test::Sketch sketch{40};
  sketch.door({0.95F, 0, -1}, {1.05F, 2.2F, 1}, {0, 0, 2});
  Cells cells{sketch};
  cells.run(0.1F);
  EXPECT_FALSE(cells.world.chains[0].attached());
  cells.world.doors[0].open = true;
  cells.run(0.1F);
  ASSERT_TRUE(cells.world.chains[0].attached());
  cells.world.doors[0].reverse(cells.world.tick, 30);
  cells.run(1);
  EXPECT_TRUE(cells.world.doors[0].open);
}

TEST(Pairs, AnOddNumberOfSeatsOrTeamsOfOneAreRoundedUp) {
  const Tables tables =
      test::must(test::royale_rules({"chain.enabled=true", "match.players=7"}).tables<Tables>());
  EXPECT_EQ(tables.match.players, 8);
  EXPECT_EQ(tables.match.team_size, 2);
}

TEST(PartnerBots, FollowAPersonThroughPillarsWithoutHoldingThemBack) {
  Cells cells{sketch_of(test::pillar_level())};
  cells.rival_comes_to({100, 0, 100});
  cells.bot_seats = {0};
  cells.play.bold = 0;
  int taut_ticks = 0;
  // Twice round one thick pillar, then a slalom.
  const std::vector<Vec2> lap{{7, 0.7F}, {7, 3.7F}, {4, 3.7F}, {4, 0.7F}};
  std::vector<Vec2> route = lap;
  route.insert(route.end(), lap.begin(), lap.end());
  route.insert(route.end(), {{2, -4}, {-1, -0.5F}, {-5.5F, -4}, {-10, 0}, {-6, 9}});
  for (const Vec2 goal : route) {
    const bool arrived = cells.run(5, [&] {
      const Vec3 way = at_height(goal, 0) - flattened(cells.other.mover.position);
      cells.commands[1].move = {0, 1};
      cells.commands[1].yaw = yaw_of(way);
      taut_ticks += cells.other.mover.pull != Vec3{0} ? 1 : 0;
      return glm::length(way) < 0.4F;
    });
    ASSERT_TRUE(arrived) << goal.x << ", " << goal.y;
  }
  EXPECT_LT(taut_ticks, cells.world.tick / 20);
  cells.commands[1] = {};
  cells.run(2);
  EXPECT_EQ(cells.world.chains[0].wraps(), 0U);
}

TEST(PartnerBots, UntangleAChainThatIsWoundRoundAPillar) {
  test::Sketch sketch{40};
  sketch.box({0.8F, 0, -1.2F}, {1.2F, 3, -0.8F});
  Cells cells{sketch};
  for (const Vec2 goal : {Vec2{2, -2}, {0, -2}, {0, -0.2F}, {1.8F, -0.2F}, {2, -1.5F}}) {
    cells.run(2, [&] {
      const Vec3 way = at_height(goal, 0) - flattened(cells.other.mover.position);
      cells.commands[1].move = {0, 0.6F};
      cells.commands[1].yaw = yaw_of(way);
      return glm::length(way) < 0.2F;
    });
  }
  cells.commands[1] = {};
  ASSERT_GE(cells.world.chains[0].wraps(), 4U);
  cells.bot_seats = {0};
  EXPECT_TRUE(cells.run(6, [&] { return cells.world.chains[0].wraps() == 0; }));
}

TEST(PartnerBots, ReviveTheirPartnerAndSpendTheirTokens) {
  Cells cells;
  cells.bot_seats = {0};
  cells.stand(cells.other, {4, 0, 0});
  cells.hurt(1, 1000);
  EXPECT_TRUE(cells.run(8, [&] { return cells.other.standing(); }));
  for (const float z : {-2.0F, 2.0F, 2.5F}) cells.lay("token", {4, 0, z});
  EXPECT_TRUE(cells.run(12, [&] { return cells.bot.upgraded.level == 1; }));
}

TEST(PartnerBots, DodgeAsOftenAsTheirSkillAllows) {
  const auto hits_taken = [](const char* chance) {
    Cells cells{test::Sketch{40}, {std::string{"bots.skills.normal.dodge_chance="} + chance}};
    cells.bot_seats = {0};
    cells.bot.immortal = cells.other.immortal = true;
    for (int shot = 0; shot < 10; ++shot) {
      cells.run(2);
      const Vec3 from = cells.bot.mover.position + Vec3{0, 1, 10};
      cells.world.projectiles.add({ActorId{2}, cells.item("pistol"), from, {from, {0, 0, -16}}});
      cells.run(1);
    }
    return std::ranges::count_if(cells.events, [](const Event& event) {
      return event.as<HitEvent>() != nullptr && event.as<HitEvent>()->target == ActorId{0};
    });
  };
  EXPECT_GE(hits_taken("0"), 6);
  EXPECT_EQ(hits_taken("1"), 0);
}

TEST(ChainedMatch, BotsPlayOneToAWinner) {
  const auto game = test::must(royale::load_game(test::royale_rules({"match.players=8"}, "chained")));
  Match match{game, 1, {}};
  for (const Character& character : match.world().characters) {
    EXPECT_FALSE(is_dropping(character.mover.move));
    EXPECT_EQ(character.inventory.in_hand().item, game->tables.items.find("pistol"));
  }
  match.step({});
  for (std::size_t seat = 0; seat < 8; seat += 2) EXPECT_TRUE(match.world().chains[seat].attached());
  while (!match.outcome() && match.world().tick < to_ticks(420)) match.step({});
  EXPECT_EQ(match.outcome().value().winners.size(), 2U);
}

}  // namespace
}  // namespace shackle
