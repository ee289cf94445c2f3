#include <gtest/gtest.h>

#include "stage/yard.hpp"
#include "support/run_up.hpp"

namespace shackle::render {
namespace {

using test::Obstacle;
using test::Yard;

std::vector<std::pair<std::string, Obstacle>> obstacles() {
  return {{"fence", Obstacle::wall(1.1F, 0.2F)},
          {"crate", Obstacle::wall(1.4F, 3)},
          {"wall", Obstacle::wall(2.3F, 5)},
          {"tower", Obstacle::wall(3.3F, 5)},
          {"window", Obstacle::window(1)},
          {"high window", Obstacle::window(1.7F)},
          {"high fence", Obstacle::wall(1.4F, 0.2F)},
          {"thin wall", Obstacle::wall(2.2F, 0.2F)},
          {"waist window", Obstacle::window(1.3F)},
          {"pipe", Obstacle::pipe(1.2F)}};
}

void show_pose(Yard& yard, const Pose& pose) {
  yard.own().pose = pose;
  yard.own().in_hand = test::item_named("rifle");
  yard.own().pose.hands = is_climbing(pose.move) ? Hands::empty : Hands::long_gun;
  yard.frame();
}

int count_in_picture(const Yard& yard, std::string_view model, Vec3 point) {
  const Vec2 size{1920, 1080};
  return static_cast<int>(std::ranges::count_if(yard.scene.first_person, [&](const Instance& instance) {
    const auto pixel = yard.scene.camera.to_screen(instance.transform.to_world(point * instance.scale), size);
    return instance.model == test::royale_staging().models.find(model) && pixel &&
           *pixel == glm::clamp(*pixel, Vec2{0}, size);
  }));
}

TEST(ParkourCamera, FollowsEveryMoveWithNoJumpAndOutsideEverySolid) {
  for (const auto& [first_person, pitch] :
       {std::pair{true, 0.0F}, {false, -12.0F}, {false, 0.0F}, {false, 8.0F}}) {
    for (const auto& [name, obstacle] : obstacles()) {
      SCOPED_TRACE(testing::Message() << name << ", first person " << first_person << ", pitch " << pitch);
      Yard yard{obstacle.boxes};
      yard.input = {.look = {0, pitch}, .first_person = first_person};
      std::optional<Vec3> last;
      for (const Pose& pose : test::run_up(obstacle)) {
        show_pose(yard, pose);
        const Vec3 lens = yard.rig.camera().position;
        ASSERT_EQ(yard.rig.first_person(), first_person);
        ASSERT_FALSE(yard.view.space().overlaps(Box::around(lens, Vec3{Camera::near_metres})));
        // A sprint is 0.12 m a tick.
        EXPECT_LT(glm::distance(lens, last.value_or(lens)), 0.27)
            << name_of(pose.move) << " at " << pose.position.z;
        last = lens;
      }
    }
  }
}

TEST(ParkourCamera, ASlideIsLowAndWide) {
  const Obstacle pipe = Obstacle::pipe(1.2F);
  const std::vector<Pose> poses = test::run_up(pipe);
  Yard yard{pipe.boxes};
  yard.input.first_person = true;
  Camera sliding;
  for (const Pose& pose : poses) {
    show_pose(yard, pose);
    if (pose.move == Move::slide) sliding = yard.rig.camera();
  }
  EXPECT_LT(sliding.position.y, 1);
  EXPECT_GT(sliding.vertical_fov, yard.rig.camera().vertical_fov + 2);
  EXPECT_EQ(sliding.pitch, 0) << "shots must go to the crosshair";
  EXPECT_NEAR(yard.rig.camera().roll, 0, 0.1);
}

TEST(ParkourFigure, TheEyesSeeBothHandsAndNoGunAtTheLedge) {
  for (const float height : {1.1F, 2.3F}) {
    const Obstacle wall = Obstacle::wall(height, 3);
    Yard yard{wall.boxes};
    yard.input.first_person = true;
    int seen = 0;
    for (const Pose& pose : test::run_up(wall)) {
      show_pose(yard, pose);
      if (pose.progress < 0.3F || pose.position.z < 0.3F) continue;
      ++seen;
      EXPECT_EQ(count_in_picture(yard, "prisoner_forearm", -up * build::arm_bone), 2);
      EXPECT_EQ(count_in_picture(yard, "rifle", {0, 0.08F, -0.6F}), 0);
    }
    EXPECT_GT(seen, 0);
    EXPECT_EQ(count_in_picture(yard, "rifle", {0, 0.08F, -0.6F}), 1);
  }
}

TEST(ParkourFigure, NoPartJumpsAsMovesBeginAndEnd) {
  for (const auto& [name, obstacle] : obstacles()) {
    Yard yard;
    yard.own().pose.move = Move::ride;  // Not drawn.
    const ActorId runner = yard.add({});
    std::vector<Vec3> last;
    for (const Pose& pose : test::run_up(obstacle)) {
      yard.view.figures[runner.index()]->pose = pose;
      yard.frame();
      std::vector<Vec3> joints;
      joints.reserve(yard.scene.instances.size());
      for (const Instance& part : yard.scene.instances)
        joints.push_back(part.transform.position - pose.position);
      for (std::size_t index = 0; index < last.size(); ++index)
        ASSERT_LT(glm::distance(joints[index], last[index]), 0.35) << name << " at " << pose.position.z;
      last = joints;
    }
  }
}

TEST(ParkourFigure, OnlyASlideLeavesATrailOfDust) {
  for (const bool slides : {false, true}) {
    Yard yard;
    std::size_t most = 0;
    for (const Pose& pose : test::run_up(slides ? Obstacle::pipe(1.2F) : Obstacle{})) {
      show_pose(yard, pose);
      most = std::max(most, yard.scene.particles.size());
    }
    EXPECT_EQ(most > 0, slides);
  }
}

TEST(Physiques, AreDrawnAsBroadAsTheirHitboxesAndWithTheirOwnParts) {
  for (const Physique physique : {Physique::light, Physique::medium, Physique::heavy}) {
    Yard yard;
    yard.own().pose.physique = physique;
    yard.frame();
    EXPECT_EQ(yard.shown("prisoner_chest")->scale, skeleton_of(yard.own().pose, {}).bulk(Bone::chest));
    EXPECT_EQ(yard.shown("heavy_chest") != nullptr, physique == Physique::heavy);
    EXPECT_EQ(yard.shown("light_chest") != nullptr, physique == Physique::light);
  }
}

}  // namespace
}  // namespace shackle::render
