#include "shackle/movement/skeleton.hpp"

#include <gtest/gtest.h>

#include "shackle/core/random.hpp"
#include "shackle/movement/hitboxes.hpp"

namespace shackle {
namespace {

Pose any_pose(Random& random) {
  Pose pose;
  pose.position = at_height(random.in_disc(200), 12);
  pose.velocity = random.in_disc(7);
  pose.yaw = random.uniform(-180, 180);
  pose.pitch = random.uniform(-90, 90);
  pose.stride = random.unit();
  pose.crouch = random.unit();
  pose.move = static_cast<Move>(random.below(count_of<Move>));
  pose.hands = static_cast<Hands>(random.below(count_of<Hands>));
  pose.action = random.unit();
  pose.aim = random.unit();
  pose.physique = static_cast<Physique>(random.below(count_of<Physique>));
  pose.progress = random.unit();
  pose.heading = random.uniform(-180, 180);
  const Vec2 aside = random.in_disc(2);
  pose.grip = pose.position + at_height(aside, random.uniform(-0.5F, 2.6F));
  return pose;
}

std::optional<BodyPart> part_hit_from_behind(const Pose& pose, float x, float height) {
  const auto hit = hit_body(pose, {}, {x, height, 10}, {x, height, -10});
  return hit ? std::optional{hit->part} : std::nullopt;
}

TEST(Skeleton, StaysJointedAndRigidInEveryPose) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Skeleton figure = skeleton_of(any_pose(random), {});
    for (const Transform& bone : figure.bones.values) ASSERT_NEAR(glm::determinant(bone.rotation), 1, 1e-3);
    for (std::size_t side = 0; side < 2; ++side) {
      const auto gap = [&](Bone parent, float length, Bone child) {
        return glm::distance(figure.point(on_side(side, parent), -up * length),
                             figure.bones[on_side(side, child)].position);
      };
      ASSERT_LT(gap(Bone::left_thigh, build::leg_bone, Bone::left_shin), 1e-3);
      ASSERT_LT(gap(Bone::left_shin, build::leg_bone, Bone::left_foot), 1e-3);
      ASSERT_LT(gap(Bone::left_upper_arm, build::arm_bone, Bone::left_forearm), 1e-3);
    }
  }
}

TEST(Skeleton, PlantedFeetDoNotSlideInAnyDirection) {
  for (const float crouch : {0.0F, 1.0F}) {
    for (const float speed : {1.0F, 2.5F, 4.5F, 7.0F}) {
      for (int eighth = 0; eighth < 8; ++eighth) {
        const Vec3 heading = forward_of(45 * static_cast<float>(eighth));
        const auto foot_at = [&](float stride, Bone foot) {
          const Pose pose{.position = heading * (stride * stride_metres(speed)),
                          .velocity = map_point(heading * speed),
                          .yaw = 20,
                          .stride = stride,
                          .crouch = crouch};
          return skeleton_of(pose, {}).bones[foot].position;
        };
        SCOPED_TRACE(testing::Message() << "crouch " << crouch << " speed " << speed << " way " << eighth);
        EXPECT_LT(glm::distance(foot_at(0.01F, Bone::left_foot), foot_at(0.13F, Bone::left_foot)), 0.01);
        EXPECT_LT(glm::distance(foot_at(0.51F, Bone::right_foot), foot_at(0.63F, Bone::right_foot)), 0.01);
        EXPECT_NEAR(foot_at(0.05F, Bone::left_foot).y, build::ankle_height, 0.005);
        EXPECT_GT(foot_at(0.75F, Bone::left_foot).y, build::ankle_height + 0.03);
      }
    }
  }
}

TEST(Skeleton, FillsTheBodysHeightStandingAndCrouched) {
  for (const Body& body : {Body{}, Body{.height = 2.2F, .crouched_height = 1.5F}}) {
    const auto crown = [&](float crouch) {
      return skeleton_of({.crouch = crouch}, body).point(Bone::head, up * build::head).y;
    };
    EXPECT_NEAR(crown(0), body.height, 0.01);
    EXPECT_NEAR(crown(1), body.crouched_height, 0.01);
  }
}

TEST(Skeleton, PointsTheGunAlongTheAim) {
  for (const Hands hands : {Hands::pistol, Hands::long_gun}) {
    const Skeleton figure = skeleton_of({.velocity = {3, 1}, .yaw = 70, .pitch = -35, .hands = hands}, {});
    EXPECT_GT(glm::dot(figure.bones[Bone::held].rotation * Vec3{0, 0, -1}, direction_of(70, -35)), 0.9999);
  }
}

TEST(Hitboxes, NameThePartAtEachHeight) {
  EXPECT_EQ(part_hit_from_behind({}, 0, 1.68F), BodyPart::head);
  EXPECT_EQ(part_hit_from_behind({}, 0, 1.3F), BodyPart::chest);
  EXPECT_EQ(part_hit_from_behind({}, 0, 1.0F), BodyPart::belly);
  EXPECT_EQ(part_hit_from_behind({}, 0.27F, 1.25F), BodyPart::arm);
  EXPECT_EQ(part_hit_from_behind({}, -0.14F, 0.4F), BodyPart::leg);
  EXPECT_EQ(part_hit_from_behind({}, 0, 1.85F), std::nullopt);
  EXPECT_EQ(part_hit_from_behind({}, 0.2F, 1.7F), std::nullopt);
  EXPECT_EQ(part_hit_from_behind({}, 0, 0.15F), std::nullopt) << "between the feet";
}

TEST(Hitboxes, DuckWithTheFigure) {
  EXPECT_EQ(part_hit_from_behind({.crouch = 1}, 0, 1.15F), std::nullopt);
  EXPECT_EQ(part_hit_from_behind({.crouch = 1}, 0, 1.0F), BodyPart::head);
  EXPECT_EQ(part_hit_from_behind({.move = Move::downed}, 0, 1.0F), std::nullopt);
  EXPECT_EQ(part_hit_from_behind({.move = Move::dead}, 0, 0.4F), std::nullopt);
}

TEST(Hitboxes, GiveTheNearSurfaceAndNothingPastTheSegmentsEnd) {
  const auto hit = hit_body({}, {}, {0, 1.3F, 400}, {0, 1.3F, -100});
  ASSERT_TRUE(hit);
  EXPECT_NEAR(400 - 500 * hit->fraction, 0.14, 0.005);
  EXPECT_FALSE(hit_body({}, {}, {0, 1.3F, 10}, {0, 1.3F, 0.2F}));
  EXPECT_FALSE(hit_body({}, {}, {0, 1.3F, 0.2F}, {0, 1.3F, 10}));
}

TEST(Hitboxes, AreAsBroadAsThePhysique) {
  const auto hits_chest = [](Physique physique, float z) {
    const auto hit = hit_body({.physique = physique}, {}, {0, 1.3F, 10}, {0, 1.3F, z});
    return hit && hit->part == BodyPart::chest;
  };
  EXPECT_TRUE(hits_chest(Physique::heavy, 0.18F));
  EXPECT_FALSE(hits_chest(Physique::medium, 0.18F));
  EXPECT_TRUE(hits_chest(Physique::medium, 0.13F));
  EXPECT_FALSE(hits_chest(Physique::light, 0.13F));
  EXPECT_EQ(part_hit_from_behind({.physique = Physique::heavy}, 0.37F, 1.3F), BodyPart::arm);
  EXPECT_EQ(part_hit_from_behind({.physique = Physique::light}, 0.3F, 1.3F), std::nullopt);
}

TEST(Hitboxes, TheEarlyOutLosesNoHandFootOrHead) {
  Random random(4);
  for (int trial = 0; trial < 3000; ++trial) {
    const Pose pose = any_pose(random);
    const Skeleton figure = skeleton_of(pose, {});
    std::vector tips{figure.point(Bone::head, up * (build::head - 0.01F))};
    for (std::size_t side = 0; side < 2; ++side) {
      tips.push_back(figure.point(on_side(side, Bone::left_forearm), -up * (build::arm_bone + 0.04F)));
      tips.push_back(figure.point(on_side(side, Bone::left_shin), -up * (build::leg_bone + 0.06F)));
    }
    for (const Vec3 tip : tips) ASSERT_TRUE(hit_body(pose, {}, tip, tip)) << name_of(pose.move);
  }
}

TEST(Hitboxes, EveryPartOfEveryPoseCanBeHitFromAfar) {
  Random random(2);
  for (int trial = 0; trial < 400; ++trial) {
    const Pose pose = any_pose(random);
    const auto part = static_cast<BodyPart>(random.below(count_of<BodyPart>));
    const Vec3 target = centre_of(part, pose, {});
    const Vec3 away = direction_of(random.uniform(-180, 180), 10) * 300.0F;
    ASSERT_TRUE(hit_body(pose, {}, target + away, target)) << name_of(pose.move) << " " << name_of(part);
  }
}

}  // namespace
}  // namespace shackle
