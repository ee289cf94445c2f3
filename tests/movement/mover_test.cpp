#include "shackle/movement/mover.hpp"

#include <gtest/gtest.h>

#include "movement/course.hpp"
#include "shackle/core/random.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle {
namespace {

using test::Course;
using test::Walker;

constexpr MoveInput forward{.move = {0, 1}};

class AtAnyAngle : public testing::TestWithParam<float> {
 protected:
  Course course{GetParam(), {230, 17, -240}};
};
INSTANTIATE_TEST_SUITE_P(Turns, AtAnyAngle, testing::Values(0.0F, 1.0F, 23.0F, 45.0F, 90.0F, 197.3F));

TEST(Mover, WalksSprintsAndCrouchesAtTheTablesSpeeds) {
  const Course course;
  const auto speed = [&](const MoveInput& input) {
    Walker walker{course};
    walker.run(60, input);
    return glm::length(walker.mover.velocity);
  };
  EXPECT_FLOAT_EQ(speed(forward), 5);
  EXPECT_FLOAT_EQ(speed({.move = {1, 1}}), 5);
  EXPECT_FLOAT_EQ(speed({.move = {0, 1}, .sprint = true}), 7.2F);
  EXPECT_FLOAT_EQ(speed({.move = {0, -1}, .sprint = true}), 5);
  EXPECT_FLOAT_EQ(speed({.move = {0, 1}, .crouch = true}), 2.5F);
}

TEST(Mover, JumpsOneMetreAndNotAgainInTheAir) {
  const Course course;
  Walker walker{course};
  for (int press = 0; press < 3; ++press) walker.run(8, {.jump = true});
  walker.run(40, {});
  EXPECT_NEAR(walker.highest, 1, 0.03);
  EXPECT_EQ(walker.mover.move, Move::walk);
  EXPECT_EQ(walker.damage, 0);
}

TEST_P(AtAnyAngle, StepsUpToItsStepHeightAndJumpsToItsJumpHeight) {
  for (const float height : {0.1F, 0.45F, 0.47F, 1.0F, 1.06F}) {
    Course blocked = course;
    blocked.add({-9, 0, -50}, {9, height, -2});
    Walker walker{blocked};
    walker.run(60, forward);
    EXPECT_EQ(walker.at().z < -3, height <= 0.45F) << height;
    walker.run(90, {.move = {0, 1}, .jump = true});
    EXPECT_EQ(walker.at().z < -3, height <= 1) << height;
  }
}

TEST_P(AtAnyAngle, StepsOntoAKerbWithASlopingFace) {
  for (const float height : {0.3F, 0.6F}) {
    const std::vector<Vec3> corners{{-9, 0, -2},
                                    {9, 0, -2},
                                    {-9, height, -2 - height * 0.7F},
                                    {9, height, -2 - height * 0.7F},
                                    {-9, 0, -20},
                                    {9, 0, -20},
                                    {-9, height, -20},
                                    {9, height, -20}};
    Course kerbed = course;
    kerbed.add_solid(hull_of(corners));
    Walker walker{kerbed};
    walker.run(60, forward);
    EXPECT_EQ(walker.at().z < -4, height < 0.45F) << height;
    EXPECT_EQ(walker.air_ticks, 0);
  }
}

TEST_P(AtAnyAngle, RunsUpAndDownStairsWithoutSlowingOrLeavingThem) {
  for (int step = 0; step < 20; ++step) {
    const auto number = static_cast<float>(step);
    course.add({-2, 0, -30}, {2, 0.25F * (number + 1), -2 - 0.3F * number});
  }
  Walker walker{course};
  walker.run(120, {.move = {0, 1}, .sprint = true});
  EXPECT_NEAR(walker.at().y, 5, 0.01);
  EXPECT_LT(walker.at().z, -13.5F);
  walker.run(180, {.move = {0, 1}, .yaw = 180, .sprint = true});
  EXPECT_NEAR(walker.at().y, 0, 0.01);
  EXPECT_EQ(walker.air_ticks, 0);
}

TEST_P(AtAnyAngle, ClimbsAGentleSlopeAndStandsStillOnIt) {
  course.add_slope(40);
  Walker walker{course};
  walker.run(120, forward);
  EXPECT_LT(walker.at().z, -9.5F);
  EXPECT_NEAR(walker.at().x, 0, 0.01);
  walker.run(30, {});
  const Vec3 rest = walker.at();
  walker.run(120, {});
  EXPECT_LT(glm::distance(walker.at(), rest), 0.002F);
  walker.run(150, {.move = {0, -1}});
  EXPECT_EQ(walker.air_ticks, 0);
}

TEST_P(AtAnyAngle, CannotWalkOrJumpUpACliff) {
  course.add_slope(52);
  Walker walker{course};
  for (int leap = 0; leap < 40; ++leap) walker.run(10, {.move = {0, 1}, .sprint = true, .jump = true});
  EXPECT_LT(walker.highest, 1.1F);
}

TEST_P(AtAnyAngle, SlidesAlongATiledWallAndFloorWithoutSnagging) {
  for (int tile = 0; tile < 50; ++tile) {
    const auto z = -static_cast<float>(tile);
    course.add({1, 0, z - 1}, {1.3F, 4, z});
    course.add({-2, 0, z - 1}, {1, 1, z});
  }
  Walker walker{course, {0, 1.004F, -1}};
  walker.run(60, {.move = {0.6F, 0.8F}});
  for (int tick = 0; tick < 400; ++tick) {
    const float before = walker.at().z;
    walker.run(1, {.move = {0.6F, 0.8F}});
    ASSERT_GT(before - walker.at().z, 3.8F * tick_seconds) << "at " << before;
  }
}

TEST_P(AtAnyAngle, LeavesAnAcuteCorner) {
  course.add({0, 0, 0}, {0.2F, 3, 12}, {{0, 0, -6}, rotation_of(15)});
  course.add({-0.2F, 0, 0}, {0, 3, 12}, {{0, 0, -6}, rotation_of(-15)});
  Walker walker{course};
  walker.run(120, forward);
  const Vec3 wedged = walker.at();
  walker.run(30, forward);
  EXPECT_LT(glm::distance(walker.at(), wedged), 0.01F) << "no jitter";
  walker.run(60, {.move = {0, -1}});
  EXPECT_GT(walker.at().z, wedged.z + 4);
}

TEST(Mover, CrouchesUnderALowRoofAndKeepsItsEyesBelowIt) {
  Course course;
  course.add({-9, 1.2F, -4}, {9, 1.3F, -1});
  Walker walker{course};
  walker.run(60, forward);
  EXPECT_GT(walker.at().z, -0.71F);
  walker.run(50, {.move = {0, 1}, .crouch = true});
  walker.run(30, {});
  EXPECT_EQ(walker.mover.move, Move::crouch);
  EXPECT_LT(eye_position(walker.mover, walker.body).y, 1.2F);
  walker.run(120, forward);
  EXPECT_EQ(walker.mover.move, Move::walk);
}

TEST(Mover, FallDamageGrowsWithHeightPastTheSafeOne) {
  const Course course;
  for (const auto& [height, damage] : {std::pair{4.0F, 0.0F}, {6.5F, 18.0F}, {14.5F, 90.0F}}) {
    Walker walker{course, up * height};
    walker.run(120, {});
    EXPECT_NEAR(walker.damage, damage, 0.2) << height;
  }
}

TEST(Mover, GlancingOffASteepFaceDoesNotMakeALongFallSafe) {
  Course course;
  course.add_slope(47);
  Walker walker{course, {0, 30, -3}};
  walker.run(180, {});
  EXPECT_GT(walker.damage, 100);
}

TEST(Mover, TheParachuteOpensByItselfAndLandsUnhurt) {
  const Course course;
  Walker walker{course, {0, 170, 40}};
  walker.mover.move = Move::freefall;
  const MoveInput dive{.move = {0, 1}, .pitch = -89};
  while (walker.mover.move == Move::freefall) walker.run(1, dive);
  EXPECT_NEAR(walker.at().y, 45, 1.5);
  while (walker.mover.move == Move::parachute) walker.run(1, dive);
  EXPECT_EQ(walker.damage, 0);
  EXPECT_LT(walker.at().z, 20);
}

TEST(Mover, JumpsOutOfACreviceBetweenSteepFaces) {
  Course course;
  course.add({0, -1, -3}, {2, 0, 3}, {{0, 5, 0}, rotation_of(0, 0, 60)});
  course.add({-2, -1, -3}, {0, 0, 3}, {{0, 5, 0}, rotation_of(0, 0, -60)});
  Walker walker{course, {0, 7, 0}};
  walker.run(90, {});
  const float bottom = walker.at().y;
  walker.run(18, {.jump = true});
  EXPECT_GT(walker.at().y, bottom + 0.9F);
}

TEST(Mover, RandomInputAmongRandomSolidsNeverEntersOneOrLeavesTheYard) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random{seed};
    Course course{random.uniform(0, 360), {500, 0, 500}};
    for (const float side : {0.0F, 90.0F, 180.0F, 270.0F})
      course.add({-9, 0, -8.02F}, {9, 60, -8}, {{}, rotation_of(side)});
    for (int solid = 0; solid < 25; ++solid) {
      const Vec3 half{random.uniform(0.02F, 2), random.uniform(0.02F, 1), random.uniform(0.02F, 2)};
      const Vec3 turn{random.uniform(0, 360), random.uniform(-70, 70), random.uniform(-70, 70)};
      const Vec2 where = random.in_disc(8);
      course.add(-half, half,
                 {at_height(where, random.uniform(-0.5F, 2)), rotation_of(turn.x, turn.y, turn.z)});
    }
    Walker walker{course, up * 8.0F};
    for (int spell = 0; spell < 80; ++spell) {
      const MoveInput input{random.in_disc(2),   random.uniform(-180, 180), 0,
                            random.chance(0.5F), random.chance(0.2F),       random.chance(0.4F)};
      ASSERT_NO_FATAL_FAILURE(walker.run(20, input)) << "seed " << seed;
      ASSERT_TRUE((Box{{-8, -0.01F, -8}, {8, 9, 8}}.contains(walker.at()))) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace shackle
