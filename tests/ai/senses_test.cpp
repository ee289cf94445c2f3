#include "shackle/ai/senses.hpp"

#include <gtest/gtest.h>

#include "shackle/level/level_space.hpp"
#include "support/sketch.hpp"

namespace shackle::ai {
namespace {

Level yard_with_a_wall() {
  test::Sketch sketch{40};
  sketch.box({4, 0, -10}, {4.2F, 3, 10});
  return sketch.level;
}

/// An observer at the origin who faces north, with a wall 4 m to the east.
class Senses : public testing::Test {
 protected:
  static constexpr SenseKeys keys{Key{0}, Key{1}, Key{2}, Key{3}};

  void sense(Tick tick, const std::vector<Subject>& subjects, const std::vector<Noise>& noises = {}) {
    board.set_time(tick);
    perceive(observer, subjects, noises, settings, space, keys, board);
  }
  std::uint32_t target() const { return board.find<Subject>(keys.target)->id; }

  LevelCollision collision{yard_with_a_wall()};
  const Space& space = collision.fixed();
  Observer observer{{0, 1, 0}, 0};
  SenseSettings settings{.sight_metres = 16, .sight_degrees = 120};
  Blackboard board{4};
};

TEST_F(Senses, SightEndsAtItsRange) {
  EXPECT_TRUE(sees(observer, {0, 1, -15.9F}, settings, space));
  EXPECT_FALSE(sees(observer, {0, 1, -16.1F}, settings, space));
}

TEST_F(Senses, SightIsAConeWhicheverWayItFaces) {
  for (const float yaw : {0.0F, 90.0F, 175.0F, -175.0F}) {
    observer.yaw = yaw;
    for (const float side : {-1.0F, 1.0F}) {
      EXPECT_TRUE(sees(observer, observer.eye + forward_of(yaw + side * 59) * 3.0F, settings, space)) << yaw;
      EXPECT_FALSE(sees(observer, observer.eye + forward_of(yaw + side * 61) * 3.0F, settings, space)) << yaw;
    }
  }
}

TEST_F(Senses, SightStopsAtAWallButPassesOverIt) {
  observer.yaw = -90;
  EXPECT_FALSE(sees(observer, {6, 1, 0}, settings, space));
  EXPECT_TRUE(sees(observer, {6, 5, 0}, settings, space));
}

TEST_F(Senses, TouchWorksFromBehindButNotThroughAWall) {
  sense(0, {{7, {0, 1, 1.6F}}});
  EXPECT_FALSE(board.has(keys.target));
  sense(1, {{7, {0, 1, 1.4F}}});
  EXPECT_TRUE(board.has(keys.in_sight));

  EXPECT_FALSE(touches({{3.6F, 1, 0}}, {4.6F, 1, 0}, settings, space));
}

TEST_F(Senses, ANoiseCarriesByItsLoudnessTheEarsAndWhatIsBetween) {
  const auto heard = [&](Vec3 at, float loudness) {
    return audibility(observer, {at, loudness}, settings, space) > 0;
  };
  EXPECT_TRUE(heard({-9, 1, 0}, 10));
  EXPECT_FALSE(heard({-9, 1, 0}, 8));
  EXPECT_FALSE(heard({9, 1, 0}, 10));
  EXPECT_TRUE(heard({9, 1, 0}, 20));
  settings.hearing = 2;
  EXPECT_TRUE(heard({-9, 1, 0}, 5));
  settings.hearing = 0;
  EXPECT_FALSE(heard({-1, 1, 0}, 500));
}

TEST_F(Senses, TheClearestNoiseIsRememberedForAWhile) {
  sense(0, {}, {{{0, 1, 5}, 6}, {{-10, 1, 0}, 30}, {{0, 1, 30}, 10}});
  EXPECT_EQ(board.place(keys.noise), (Vec3{-10, 1, 0}));
  sense(to_ticks(settings.noise_seconds / 2), {});
  EXPECT_FLOAT_EQ(board.strength(keys.noise), 0.5F);
  sense(to_ticks(settings.noise_seconds), {});
  EXPECT_FALSE(board.has(keys.noise));
}

TEST_F(Senses, ALostTargetIsGuessedAtAndBothMemoriesFade) {
  sense(0, {{7, {0, 1, -5}, {-4, 3, 0}}});
  EXPECT_FALSE(board.has(keys.guess));
  sense(10, {});
  EXPECT_FALSE(board.has(keys.in_sight));
  EXPECT_EQ(board.place(keys.target), (Vec3{0, 1, -5}));
  EXPECT_EQ(board.place(keys.guess), (Vec3{-4 * settings.lead_seconds, 1, -5}));

  sense(to_ticks(settings.memory_seconds), {});
  EXPECT_FALSE(board.has(keys.target));
  EXPECT_TRUE(board.has(keys.guess));
  sense(10 + to_ticks(settings.guess_seconds), {});
  EXPECT_FALSE(board.has(keys.guess));
}

TEST_F(Senses, AGuessStopsShortOfAWall) {
  EXPECT_NEAR(predict({7, {0, 1, -5}, {6, 0, 0}}, settings, space).x, 3.5F, 0.1F);
}

TEST_F(Senses, SeeingSomeoneSettlesWhatWasOnlyHeardOrGuessed) {
  sense(0, {{7, {0, 1, -5}}});
  sense(1, {}, {{{0, 1, 5}, 10}});
  ASSERT_TRUE(board.has(keys.guess) && board.has(keys.noise));
  sense(2, {{7, {0, 1, -6}}}, {{{0, 1, 5}, 10}});
  EXPECT_FALSE(board.has(keys.guess) || board.has(keys.noise));
}

TEST_F(Senses, ItTakesTheNearestAndChangesOnlyForOneMuchNearer) {
  sense(0, {{1, {0, 1, -11}}, {2, {1, 1, -10}}, {3, {0, 1, 3}}});
  EXPECT_EQ(target(), 2U);
  sense(1, {{1, {0, 1, -9}}, {2, {1, 1, -10}}});
  EXPECT_EQ(target(), 2U);
  sense(2, {{1, {0, 1, -5}}, {2, {1, 1, -10}}});
  EXPECT_EQ(target(), 1U);
}

}  // namespace
}  // namespace shackle::ai
