#include "shackle/gameplay/track_generator.hpp"

#include <numeric>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace shackle {
namespace {

TrackLink link_named(std::string name, int entry = 1, int exit = 1, float weight = 1, int difficulty = 0,
                     int turn = 0) {
  return {std::move(name), entry, exit, 10, weight, difficulty, turn, {std::min(turn, 0), std::max(turn, 0)}};
}

TrackRecipe recipe_of(const std::vector<TrackLink>& links, float metres = 1e6) {
  TrackRecipe recipe{{link_named("start"), link_named("finish")}, 0, 1, metres, {{0, {0, 9}}}};
  recipe.links.insert(recipe.links.end(), links.begin(), links.end());
  return recipe;
}

TEST(SegmentPool, LendsIdleCopiesThatPassByWeightAndGrowsOnlyWhenItMust) {
  SegmentPool pool{{1, 3, 0, 100}, 1};
  Random random{1, "pool"};
  const auto not_last = [](std::size_t kind) { return kind != 3; };
  float firsts = 0;
  for (int draw = 0; draw < 10'000; ++draw) {
    const std::size_t kind = pool.take(not_last, random).value();
    firsts += kind == 0 ? 1.0F : 0.0F;
    pool.give_back(kind);
  }
  EXPECT_NEAR(firsts / 10'000, 0.25F, 0.015F);

  const std::size_t lent = pool.take(not_last, random).value();
  EXPECT_EQ(pool.take(not_last, random), 1 - lent);
  EXPECT_EQ(pool.size(), 4U);
  EXPECT_TRUE(pool.take(not_last, random));
  EXPECT_EQ(pool.size(), 5U);
  EXPECT_FALSE(pool.take([](std::size_t kind) { return kind == 2; }, random));
}

TEST(TrackGenerator, Over10000SegmentsLanesMatchAndChoicesFitTheWeights) {
  const TrackRecipe recipe =
      recipe_of({link_named("a", 1, 1, 1), link_named("b", 1, 1, 2), link_named("split", 1, 2, 5),
                 link_named("twin", 2, 2, 3), link_named("merge", 2, 1, 1)});
  ASSERT_FALSE(find_dead_end(recipe));
  TrackGenerator generator{recipe, Random{2, "track"}};
  std::array<std::array<float, 7>, 7> follows{};
  std::size_t last = generator.extend();
  for (int count = 0; count < 10'000; ++count) {
    const std::size_t next = generator.extend();
    ASSERT_EQ(recipe.links[next].entry_lanes, recipe.links[last].exit_lanes);
    ASSERT_NE(next, last);
    ++follows[std::exchange(last, next)][next];
    generator.pass(generator.metres());
  }
  const auto share = [&](std::size_t from, std::size_t to) {
    return follows[from][to] / std::accumulate(follows[from].begin(), follows[from].end(), 0.0F);
  };
  EXPECT_NEAR(share(6, 2), 1.0F / 8, 0.025F);
  EXPECT_NEAR(share(6, 4), 5.0F / 8, 0.025F);
  EXPECT_NEAR(share(3, 4), 5.0F / 6, 0.035F);
  EXPECT_NEAR(share(4, 5), 3.0F / 4, 0.025F);
  EXPECT_EQ(generator.pool().size(), 3 * recipe.links.size());
}

TEST(TrackGenerator, PassedSegmentsGoBackOnlyOnceThreeAreMarked) {
  const TrackRecipe recipe = recipe_of({link_named("a"), link_named("b")});
  TrackGenerator generator{recipe, Random{3, "track"}};
  for (int count = 0; count < 7; ++count) generator.extend();
  const auto idle = [&] { return generator.pool().idle(2) + generator.pool().idle(3); };
  EXPECT_EQ(generator.pass(29.9), 0U);
  EXPECT_EQ(idle(), 0);
  EXPECT_EQ(generator.pass(45), 4U);
  EXPECT_EQ(idle(), 3);
  EXPECT_EQ(generator.pass(65), 0U);
  EXPECT_EQ(generator.pass(70), 3U);
  EXPECT_EQ(idle(), 6);
}

TEST(TrackGenerator, StartsSafeGetsHarderAndMergesForTheFinish) {
  TrackRecipe recipe = recipe_of(
      {link_named("a"), link_named("b"), link_named("c", 1, 1, 1, 2), link_named("split", 1, 3, 9, 2),
       link_named("three", 3, 3, 9, 2), link_named("less", 3, 2, 1, 2), link_named("merge", 2, 1, 1, 2)},
      300);
  recipe.stages = {{0, {0, 0}}, {100, {1, 2}}};
  ASSERT_FALSE(find_dead_end(recipe));
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    TrackGenerator generator{recipe, Random{seed, "track"}};
    int lanes = 1;
    while (!generator.finished()) {
      const double start = generator.metres();
      const TrackLink& link = recipe.links[generator.extend()];
      ASSERT_EQ(std::exchange(lanes, link.exit_lanes), link.entry_lanes);
      ASSERT_EQ(link.difficulty == 0, start < 100 || generator.finished());
    }
    EXPECT_THAT(generator.metres(), testing::AllOf(testing::Ge(310), testing::Le(330)));
  }
}

TEST(TrackGenerator, ADeadEndIsFoundAndWhatIsMissingIsNamed) {
  const TrackLink a = link_named("a");
  const TrackLink b = link_named("b");
  TrackRecipe hard = recipe_of({a, b, link_named("c", 1, 1, 1, 3)});
  hard.stages.push_back({500, {3, 4}});
  for (const auto& [recipe, need] : std::vector<std::pair<TrackRecipe, std::string>>{
           {recipe_of({a}), "after 'a' it needs another segment with 1 entry lane"},
           {recipe_of({a, b, link_named("split", 1, 3)}),
            "after 'split' it needs another segment with 3 entry lanes"},
           {recipe_of({a, b, link_named("split", 1, 2), link_named("merge", 2, 1, 0)}), "2 entry lanes"},
           {hard, "after 'c' it needs another segment with 1 entry lane and a difficulty of 3 to 4"},
           {recipe_of({a, link_named("left", 1, 1, 1, 0, 45)}), "turns at most 0 degrees left"},
           {recipe_of({link_named("split", 1, 2), link_named("x", 2, 2), link_named("y", 2, 2)}),
            "towards the finish's 1"}})
    EXPECT_THAT(find_dead_end(recipe).value_or("none"), testing::HasSubstr(need));
}

}  // namespace
}  // namespace shackle
