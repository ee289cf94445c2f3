#include "shackle/movement/chain_links.hpp"

#include "movement/course.hpp"
#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle {
namespace {

/// A walled yard with pillars and a thin post.
test::Course pillared_yard() {
  test::Course course;
  for (const Vec2 at : {Vec2{-2, -2}, Vec2{2, -2}, Vec2{-2, 2}, Vec2{2, 2}})
    course.add({-0.4F, 0, -0.4F}, {0.4F, 3, 0.4F}, {at_height(at, 0), rotation_of(at.x * 10 + 20)});
  course.add({-0.06F, 0, 1.4F}, {0.06F, 3, 1.52F});
  for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F})
    course.add({-6, 0, 5}, {6, 3, 6}, {Vec3{0}, rotation_of(turn)});
  return course;
}

struct LinkedPair {
  LinkedPair(const test::Course& course, int nodes, float apart)
      : first(course, {-apart / 2, 0.01F, 0}), last(course, {apart / 2, 0.01F, 0}) {
    settings.nodes = nodes;
  }

  void tick(const MoveInput& first_input = {}, const MoveInput& last_input = {}) {
    step_mover(first.mover, first_input, first.body, first.settings, first.space);
    step_mover(last.mover, last_input, last.body, last.settings, last.space);
    step_chain(first.mover, last.mover, path, settings, first.body, {first.space, first.space});
    links.advance(path, settings, first.space, tick_seconds);
  }
  float lowest() const {
    return std::ranges::min(links.nodes(), {}, [](const auto& node) { return node.position.y; }).position.y;
  }

  test::Walker first;
  test::Walker last;
  ChainSettings settings;
  ChainPath path;
  ChainLinks links;
};

void expect_sound(const LinkedPair& pair) {
  const std::vector<Vec3> line = pair.links.line();
  ASSERT_EQ(line.size(), static_cast<std::size_t>(pair.settings.nodes) + pair.path.wraps());
  ASSERT_EQ(line.front(), pair.path.points[0]);
  ASSERT_EQ(line.back(), pair.path.points.back());
  float metres = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    ASSERT_FALSE(pair.first.space.ray(line[index - 1], line[index], Blocks::movement)) << "link " << index;
    metres += glm::distance(line[index - 1], line[index]);
  }
  // A chain that is whipped round a corner is drawn out for a few ticks.
  ASSERT_LT(metres, 1.75F * pair.settings.longest_metres);
}

/// The furthest that any part moves in a third of a second, once the pair has stood for some more seconds.
float drift_after(LinkedPair& pair, int seconds) {
  for (int tick = 0; tick < seconds * ticks_per_second; ++tick) pair.tick();
  const std::vector<ChainLinks::Node> rested{pair.links.nodes().begin(), pair.links.nodes().end()};
  float drift = 0;
  for (int tick = 0; tick < ticks_per_second / 3; ++tick) {
    pair.tick();
    for (std::size_t node = 0; node < rested.size(); ++node)
      drift = std::max(drift, glm::distance(pair.links.nodes()[node].position, rested[node].position));
  }
  return drift;
}

class ChainNodes : public testing::TestWithParam<int> {};

TEST_P(ChainNodes, StayStableAroundPillarsAndComeToRestWhenThePlayersDo) {
  const test::Course course = pillared_yard();
  LinkedPair pair{course, GetParam(), 2};
  Random random(static_cast<std::uint64_t>(GetParam()), "links");
  std::array<MoveInput, 2> inputs{};
  std::size_t most_wraps = 0;
  for (int bout = 0; bout < 2; ++bout) {
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
      for (MoveInput& input : inputs) {
        if (tick % 30 == 0) input = {.move = {0, 1}, .yaw = random.uniform(-180, 180), .sprint = true};
        input.jump = random.chance(0.01F);
      }
      pair.tick(inputs[0], inputs[1]);
      ASSERT_NO_FATAL_FAILURE(expect_sound(pair)) << "bout " << bout << ", tick " << tick;
      most_wraps = std::max(most_wraps, pair.path.wraps());
    }

    // The springs have all but stopped by themselves before the chain is put to sleep.
    EXPECT_LT(drift_after(pair, 3), 0.03) << "bout " << bout;
    EXPECT_LT(drift_after(pair, 3), 0.001) << "bout " << bout;
  }
  EXPECT_GT(most_wraps, 0U);
}

INSTANTIATE_TEST_SUITE_P(From8To64, ChainNodes, testing::Values(8, 13, 24, 40, 64));

TEST(ChainLinks, SlackLiesOnTheFloorAndATautChainIsStraight) {
  const test::Course course;
  LinkedPair pair{course, 24, 2};
  pair.tick();
  EXPECT_LT(pair.lowest(), 0.05);
  EXPECT_GT(pair.lowest(), 0);
  for (int tick = 0; tick < ticks_per_second; ++tick) pair.tick({.move = {-1, 0}}, {.move = {1, 0}});
  EXPECT_GT(pair.lowest(), 0.5);
}

TEST(ChainLinks, SlackDragsBehindAPairThatWalksAbreast) {
  const test::Course course;
  LinkedPair pair{course, 24, 2};
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) pair.tick({.move = {0, 1}}, {.move = {0, 1}});
  EXPECT_GT(pair.links.nodes()[12].position.z, pair.first.at().z + 1);
}

TEST(ChainLinks, HangAfreshWhenTheEndsJump) {
  const test::Course course;
  LinkedPair pair{course, 24, 2};
  pair.tick();
  pair.path = lay_chain({30, 0.5F, 0}, {32, 0.5F, 0}, pair.first.space);
  pair.links.advance(pair.path, pair.settings, pair.first.space, tick_seconds);
  expect_sound(pair);
  EXPECT_LT(pair.lowest(), 0.05);
}

}  // namespace
}  // namespace shackle
