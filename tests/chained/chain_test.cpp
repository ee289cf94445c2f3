// The chain as the library has it: two movers and a space.

#include "shackle/movement/chain.hpp"

#include <gtest/gtest.h>

#include "support/chained_pair.hpp"

namespace shackle {
namespace {

struct Tied {
  Tied(const Level& level, Vec3 one, Vec3 other) : collision(level) {
    movers[0].position = one;
    movers[1].position = other;
    moves.dodge.enabled = true;
    run(2);
  }

  void run(int ticks = 1) {
    const Space& space = collision.fixed();
    for (; ticks > 0; --ticks) {
      for (std::size_t end = 0; end < 2; ++end) {
        inputs[end].tether = tether_of(path, end == 0 ? ChainEnd::first : ChainEnd::last, chain, body);
        const MoveResult result =
            step_mover(movers[end], inputs[end], body, moves, space, collision.ledges());
        traversals += result.began ? 1 : 0;
      }
      step_chain(movers[0], movers[1], path, chain, body, {space, space});
    }
  }
  void improvise(Random& random, std::size_t first = 0) {
    for (MoveInput* input : {&inputs[first], &inputs[1 - first]}) {
      if (random.chance(0.02F)) input->yaw = random.uniform(-180, 180);
      if (random.chance(0.01F)) input->move.y = random.chance(0.85F) ? 1 : 0;
      if (random.chance(0.01F)) input->sprint = input->parkour = random.chance(0.5F);
      input->jump = random.chance(0.005F);
      input->dodge = random.chance(0.005F);
    }
  }
  void walk_to(std::size_t end, Vec3 goal) {
    for (int tick = 0; tick < 180 && glm::length(map_point(goal - movers[end].position)) > 0.15F; ++tick) {
      inputs[end] = {.move = {0, 0.6F}, .yaw = yaw_of(goal - movers[end].position)};
      run();
    }
    inputs[end] = {};
  }
  bool crosses_a_solid() const {
    for (std::size_t index = 1; index < path.points.size(); ++index) {
      if (collision.fixed().ray(path.points[index - 1], path.points[index], Blocks::movement)) return true;
    }
    return false;
  }
  Vec3 middle() const { return (movers[0].position + movers[1].position) / 2.0F; }

  LevelCollision collision;
  Body body;
  MoveSettings moves;
  ChainSettings chain;
  std::array<Mover, 2> movers;
  std::array<MoveInput, 2> inputs;
  ChainPath path;
  int traversals = 0;
};

Level baked_for_parkour(const Level& level) {
  const Tables tables;
  return test::must(bake_level(level, bake_rules_of(tables), {}))->level;
}

/// The pillars, and among them things to climb, fall from and go under.
Level cluttered_level() {
  test::Sketch sketch;
  sketch.level = test::pillar_level();
  sketch.box({-6, 0, -0.1F}, {-2, 1, 0});
  sketch.box({2, 0, -5.5F}, {5, 1.9F, -3.5F});
  sketch.ramp({-12, 0, 4}, {-5, 3, 6});
  sketch.box({2, 1.3F, 3.5F}, {9, 1.6F, 5});
  sketch.box({7, 0, -1}, {8, 0.8F, 0.5F});
  return baked_for_parkour(sketch.level);
}

TEST(Chain, UnderRandomInputNeverCrossesASolidNorOverstretches) {
  for (const Level& level : {test::pillar_level(), cluttered_level()}) {
    std::size_t most_wraps = 0;
    int unwindings = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
      Tied tied{level, {-1, 0, 1}, {1, 0, 0.5F}};
      Random random{seed};
      for (int tick = 0; tick < 3000; ++tick) {
        const bool was_wrapped = tied.path.wraps() > 0;
        tied.improvise(random);
        tied.run();
        ASSERT_TRUE(tied.path.attached()) << seed << " at " << tick;
        ASSERT_FALSE(tied.crosses_a_solid()) << seed << " at " << tick;
        ASSERT_LE(tied.path.length(), tied.chain.longest_metres * 1.05F) << seed << " at " << tick;
        ASSERT_EQ(tied.path.points[0], chain_anchor(tied.movers[0].position, tied.body));
        most_wraps = std::max(most_wraps, tied.path.wraps());
        unwindings += was_wrapped && tied.path.wraps() == 0 ? 1 : 0;
      }
    }
    EXPECT_GE(most_wraps, 4U);
    EXPECT_GT(unwindings, 50);
  }
}

TEST(Chain, ComesToRestWhenThePlayersStop) {
  const Level level = test::pillar_level();
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Tied tied{level, {-1, 0, 1}, {1, 0, 0.5F}};
    Random random{seed};
    for (int tick = 0; tick < 600; ++tick) {
      tied.improvise(random);
      tied.run();
    }
    tied.inputs = {};
    tied.run(4 * ticks_per_second);
    const ChainPath rested = tied.path;
    tied.run(10);
    EXPECT_EQ(tied.path, rested) << seed;
  }
}

TEST(Chain, UnwindsWhenAWalkIsRetraced) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const LevelCollision collision{test::pillar_level()};
    const Space& space = collision.fixed();
    const Vec3 post{0, 0.55F, 0};
    std::vector<Vec3> trail{post + Vec3{0.5F, 0, 0}};
    ChainPath path = lay_chain(post, trail[0], space);
    Random random{seed};
    for (float yaw = 0; trail.size() < 400 && path.wraps() < 12; yaw += random.uniform(-8, 16)) {
      const Vec3 step = forward_of(yaw) * 0.1F;
      if (space.sweep(Box::around(trail.back(), Vec3{0.3F}), step)) continue;
      trail.push_back(trail.back() + step);
      ASSERT_EQ(follow_ends(path, post, trail.back(), space), Followed::yes);
    }
    for (; !trail.empty(); trail.pop_back())
      ASSERT_EQ(follow_ends(path, post, trail.back(), space), Followed::yes);
    EXPECT_EQ(path.wraps(), 0U) << seed;
  }
}

TEST(Chain, WindsRoundAPostUntilItHasNoWrapPointsLeft) {
  test::Sketch sketch;
  sketch.box({-0.05F, 0, -0.05F}, {0.05F, 3, 0.05F});
  Tied tied{sketch.level, {0, 0, 1.5F}, {0.8F, 0, 0}};
  const auto circle = [&](int from, int to) {
    for (int step = from; step != to; step += to > from ? 1 : -1)
      tied.walk_to(1, right_of(45.0F * static_cast<float>(step)) * 0.8F);
  };
  circle(0, 17);
  EXPECT_GE(tied.path.wraps(), 6U);
  EXPECT_GT(tied.path.length(), 1.5F + 0.8F + 0.7F);
  circle(16, -1);
  EXPECT_EQ(tied.path.wraps(), 0U);

  circle(0, 60);
  EXPECT_LE(tied.path.wraps(), most_chain_wraps);
  EXPECT_FALSE(tied.crosses_a_solid());
  EXPECT_TRUE(tied.path.attached());
}

TEST(Chain, SlidesAlongTheTopOfAWallAndOffItsEnd) {
  test::Sketch sketch;
  sketch.box({-4, 0, -0.1F}, {4, 0.9F, 0.1F});
  Tied tied{sketch.level, {0, 0, 1.5F}, {0.7F, 0, 1.5F}};
  tied.inputs[1] = {.move = {0, 1}, .jump = true};
  tied.run();
  tied.inputs[1].jump = false;
  while (tied.movers[1].position.z > -1) {
    tied.inputs[1].jump = tied.movers[1].grounded && tied.movers[1].position.z > 0;
    tied.run();
  }
  tied.inputs[1] = {};
  tied.run(60);
  ASSERT_GT(tied.path.wraps(), 0U);
  tied.inputs[0] = tied.inputs[1] = {.move = {1, 0}};
  tied.run(100);
  EXPECT_GT(tied.middle().x, 7);
  EXPECT_EQ(tied.path.wraps(), 0U);
}

TEST(Chain, SwappingTheSeatsChangesNeitherPath) {
  const Level level = cluttered_level();
  Tied one{level, {-1, 0, 1}, {1, 0, 0.5F}};
  Tied swapped{level, {1, 0, 0.5F}, {-1, 0, 1}};
  Random random{3};
  Random same{3};
  for (int tick = 0; tick < 4000; ++tick) {
    one.improvise(random);
    swapped.improvise(same, 1);
    one.run();
    swapped.run();
    ASSERT_EQ(one.movers[0], swapped.movers[1]) << tick;
    ASSERT_EQ(one.movers[1], swapped.movers[0]) << tick;
    ChainPath reversed = swapped.path;
    reversed.reverse();
    ASSERT_EQ(one.path, reversed) << tick;
  }
}

TEST(Chain, SlackItDoesNothing) {
  Tied tied{test::Sketch{}.level, {0, 0, 0}, {1, 0, 0}};
  tied.walk_to(1, {4.2F, 0, 0});
  EXPECT_EQ(map_point(tied.movers[0].position), Vec2(0, 0));
  EXPECT_EQ(tied.movers[1].pull, Vec3(0));
}

TEST(Chain, TautItPullsBothAsADampedSpring) {
  const LevelCollision collision{test::Sketch{}.level};
  const ChainSettings chain;
  Mover one{.position = {0, 5, 0}};
  Mover other{.position = {5, 5, 0}, .velocity = {2, 0, 0}};
  ChainPath path;
  for (int tick = 0; tick < 2; ++tick)
    step_chain(one, other, path, chain, {}, {collision.fixed(), collision.fixed()});
  EXPECT_FLOAT_EQ(one.pull.x, chain.tension * (5 - chain.slack_metres) + chain.damping * 2);
  EXPECT_EQ(other.pull, -one.pull);
}

TEST(Chain, EqualAndOppositePullsLeaveTheMidpointStill) {
  for (const float yaw : {0.0F, 37.0F, 90.0F}) {
    Tied tied{test::Sketch{}.level, forward_of(yaw), -forward_of(yaw)};
    tied.inputs[0] = {.move = {0, 1}, .yaw = yaw, .sprint = true};
    tied.inputs[1] = {.move = {0, 1}, .yaw = yaw - 180, .sprint = true};
    for (int tick = 0; tick < 300; ++tick) {
      tied.inputs[0].dodge = tied.inputs[1].dodge = tick == 100;
      tied.run();
      ASSERT_LT(glm::length(map_point(tied.middle())), 0.005F);
    }
    EXPECT_GT(tied.path.length(), tied.chain.slack_metres);
    EXPECT_LT(glm::length(tied.movers[0].velocity), 0.05F);
  }
}

TEST(Chain, APartnerWhoStandsOrIsDownedIsDraggedAndBothThenComeToRest) {
  for (const Move move : {Move::walk, Move::downed}) {
    Tied tied{test::Sketch{30}.level, {0, 0, 0}, {1, 0, 0}};
    tied.movers[0].move = move;
    tied.inputs[1].move = {1, 0};
    tied.run(300);
    EXPECT_GT(tied.movers[0].position.x, 7);
    EXPECT_LT(tied.movers[1].velocity.x, 0.7F * tied.moves.walk_speed);
    tied.inputs[1] = {};
    tied.run(300);
    EXPECT_LT(glm::length(tied.movers[0].velocity) + glm::length(tied.movers[1].velocity), 0.001F);
  }
}

TEST(Chain, OneWhoStandsHoldsOneWhoHangsUntilTheSwingDies) {
  test::Sketch sketch;
  sketch.box({-6, 0, -6}, {0, 12, 6});
  Tied tied{sketch.level, {-3, 12, 0}, {-1, 12, 0}};
  tied.inputs[1].move = {1, 0.3F};
  tied.run(30);
  tied.inputs[1] = {};
  tied.run(20 * ticks_per_second);
  EXPECT_GT(tied.movers[0].position.y, 11.9F);
  EXPECT_LT(tied.movers[1].position.y, 11);
  EXPECT_LT(glm::length(tied.movers[0].velocity) + glm::length(map_point(tied.movers[1].velocity)), 0.05F);
}

TEST(Chain, AParkourMoveThatWouldOverstretchItIsRefused) {
  test::Sketch sketch;
  sketch.box({-5, 0, -0.1F}, {5, 1.1F, 0.1F});
  // It holds the partner back.
  sketch.box({-5, 0, 4.5F}, {5, 0.5F, 4.7F});
  const Level level = baked_for_parkour(sketch.level);
  for (const float behind : {3.0F, 5.6F}) {
    Tied tied{level, {0, 0, behind}, {0, 0, 1}};
    tied.inputs[1] = {.move = {0, 1}, .sprint = true, .parkour = true};
    tied.run(40);
    EXPECT_EQ(tied.traversals, behind < 4 ? 1 : 0) << behind;
  }
}

}  // namespace
}  // namespace shackle
