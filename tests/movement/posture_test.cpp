#include <gtest/gtest.h>

#include "shackle/movement/hitboxes.hpp"
#include "shackle/movement/skeleton.hpp"
#include "support/run_up.hpp"

namespace shackle {
namespace {

using test::Obstacle;

constexpr std::array every_physique{Physique::light, Physique::medium, Physique::heavy};

Vec3 palm_of(const Skeleton& figure, std::size_t side) {
  return figure.point(on_side(side, Bone::left_forearm), -up * build::arm_bone);
}

/// Calls `check(obstacle, poses)` with the ticks of a climb, for each band of height, from a run and from
/// rest.
void each_climb(auto&& check) {
  for (const Physique physique : every_physique) {
    for (const float height : {0.75F, 1.1F, 1.4F, 1.5F, 2.0F, 2.5F, 3.3F}) {
      for (const float depth : {0.2F, 3.0F}) {
        for (const float from : {0.4F, 4.0F}) {
          SCOPED_TRACE(testing::Message() << name_of(physique) << " height " << height << " depth " << depth
                                          << " from " << from);
          const Obstacle wall = Obstacle::wall(height, depth);
          std::vector<Pose> poses = test::run_up(wall, from, physique);
          std::erase_if(poses, [](const Pose& pose) { return !is_climbing(pose.move); });
          ASSERT_FALSE(poses.empty());
          check(wall, poses);
        }
      }
    }
  }
}

TEST(ClimbingPosture, HandsAreOnTheLedgeWhileTheBodyRisesToIt) {
  each_climb([](const Obstacle& /*wall*/, const std::vector<Pose>& poses) {
    int gripping_ticks = 0;
    for (const Pose& pose : poses) {
      // From the end of the first leg, and for as long as the body's middle is short of the edge.
      if (pose.progress < 0.333F || pose.position.z < 0.15F) continue;
      ++gripping_ticks;
      const Skeleton figure = skeleton_of(pose, {});
      const std::size_t hands = pose.move == Move::mantle || pose.position.z > 0.25F ? 2 : 1;
      for (std::size_t side = 0; side < hands; ++side) {
        const Vec3 from_grip = palm_of(figure, side) - pose.grip;
        ASSERT_LT(glm::length(Vec2{from_grip.y, from_grip.z}), 0.1) << side << " at " << pose.progress;
        ASSERT_NEAR(from_grip.x, side_sign(side) * 0.2, 0.1);
      }
    }
    EXPECT_GT(gripping_ticks, 0);
  });
}

TEST(ClimbingPosture, JointsStayOutOfTheObstacle) {
  each_climb([](const Obstacle& wall, const std::vector<Pose>& poses) {
    for (const Pose& pose : poses) {
      const Skeleton figure = skeleton_of(pose, {});
      for (std::size_t index = 0; index < count_of<Bone>; ++index) {
        const auto bone = static_cast<Bone>(index);
        ASSERT_FALSE(wall.boxes[0].contains(figure.bones[bone].position))
            << name_of(bone) << " at " << pose.progress;
      }
    }
  });
}

TEST(ClimbingPosture, FacesTheWayThatItGoesWhileTheHeadFollowsTheView) {
  for (const Move move : {Move::vault, Move::mantle}) {
    Pose pose{.yaw = 30, .move = move, .heading = 30, .grip = forward_of(30) * 0.32F + up};
    const Skeleton ahead = skeleton_of(pose, {});
    pose.yaw = 85;
    const Skeleton aside = skeleton_of(pose, {});
    for (const Bone bone : {Bone::head, Bone::left_foot, Bone::held})
      EXPECT_LT(glm::distance(ahead.bones[bone].position, aside.bones[bone].position), 0.001);
    EXPECT_NEAR(yaw_of(aside.bones[Bone::head].rotation * Vec3{0, 0, -1}), 85, 1);
  }
}

TEST(SlidingPosture, FitsTheCrouchedBoxsHeightAndIsMissedAtAStandingHead) {
  for (const Physique physique : every_physique) {
    std::size_t sliding_ticks = 0;
    for (Pose pose : test::run_up(Obstacle::pipe(1.2F), 4, physique)) {
      if (pose.move != Move::slide) continue;
      pose.hands = std::array{Hands::empty, Hands::pistol, Hands::long_gun}[++sliding_ticks % 3];
      const auto hit_at = [&](float x, float height) {
        return hit_body(pose, {}, pose.position + Vec3{x, height, 9}, pose.position + Vec3{x, height, -9});
      };
      for (int step = -5; step <= 5; ++step) ASSERT_FALSE(hit_at(0.1F * static_cast<float>(step), 1.1F));
      ASSERT_FALSE(hit_at(0, 1.68F));
      ASSERT_TRUE(hit_at(0, 0.5F));
    }
    EXPECT_GT(sliding_ticks, 50U);
  }
}

TEST(SlidingPosture, AimsAnywhereWhileItsLegsLead) {
  const Pose pose{.yaw = 60, .pitch = 10, .crouch = 1, .move = Move::slide, .hands = Hands::long_gun};
  const Skeleton figure = skeleton_of(pose, {});
  EXPECT_GT(glm::dot(figure.bones[Bone::held].rotation * Vec3{0, 0, -1}, direction_of(60, 10)), 0.9999);
  EXPECT_NEAR(yaw_of(figure.bones[Bone::right_foot].position), pose.heading, 15);
}

TEST(Postures, ADodgeLeansItsWayWhereverThePlayerAimsAndEndsUpright) {
  const Body body;
  for (const float heading : {0.0F, 90.0F, -90.0F, 180.0F}) {
    Pose pose{.yaw = 30, .move = Move::dodge, .progress = 0.3F, .heading = heading};
    const auto lean = [&] {
      const Skeleton skeleton = skeleton_of(pose, body);
      const Vec3 trunk = skeleton.bones[Bone::head].position - skeleton.bones[Bone::belly].position;
      return glm::dot(trunk, forward_of(heading));
    };
    EXPECT_GT(lean(), 0.25) << heading;
    pose.progress = 1;
    EXPECT_NEAR(lean(), 0, 0.02) << heading;
  }
}

}  // namespace
}  // namespace shackle
