#include <gtest/gtest.h>

#include "stage/yard.hpp"

namespace shackle::render {
namespace {

using test::Yard;

Vec3 view_direction(const Camera& camera) { return direction_of(camera.yaw, camera.pitch); }

/// How far from the middle of a 1080p screen a shot along the rig's aim lands.
float shot_error_pixels(const Yard& yard, Vec3 landing) {
  const Vec2 size{1920, 1080};
  return glm::distance(*yard.rig.camera().to_screen(landing, size), size / 2.0F);
}

TEST(CameraRig, HangsBehindTheRightShoulderOrAtTheEyes) {
  Yard yard;
  yard.frame();
  EXPECT_GT(yard.rig.camera().position.x, 0.3);
  EXPECT_GT(yard.rig.camera().position.z, 2);
  EXPECT_FALSE(yard.rig.first_person());

  yard.input.first_person = true;
  yard.frame(1);
  EXPECT_TRUE(yard.rig.first_person());
  EXPECT_LT(glm::distance(yard.rig.camera().position, up * test::royale_tables().body.eye_height), 0.001);
}

TEST(CameraRig, NeverEntersOrPassesAWallInACell) {
  Yard yard{{{{-1.3F, 0, -2}, {-1.2F, 3, 2}},
             {{1.2F, 0, -2}, {1.3F, 3, 2}},
             {{-2, 0, -1.3F}, {2, 3, -1.2F}},
             {{-2, 0, 1.2F}, {2, 3, 1.3F}},
             {{-2, 1.82F, -2}, {2, 1.9F, 2}}}};
  const Box room = Box{{-1.2F, 0, -1.2F}, {1.2F, 1.82F, 1.2F}}.grown(Vec3{-0.19F});
  Random random(3);
  for (int frame = 0; frame < 1500; ++frame) {
    Pose& pose = yard.own().pose;
    pose.position.x = random.uniform(-0.895F, 0.895F);
    pose.position.z = random.uniform(-0.895F, 0.895F);
    pose.crouch = random.unit();
    pose.move = static_cast<Move>(random.below(count_of<Move>));
    yard.input.look.yaw = random.uniform(-180, 180);
    yard.input.look.pitch = random.uniform(-89, 89);
    yard.input.first_person = random.chance(0.3F);
    yard.rig.update(yard.view, yard.input, random.uniform(0.001F, 0.2F));
    ASSERT_TRUE(room.contains(yard.rig.camera().position)) << "frame " << frame;
  }
}

TEST(CameraRig, BacksOutGraduallyOnceAWallIsGone) {
  Yard yard{{{{-1, 0, 0.6F}, {2, 3, 0.8F}}}};
  yard.frame();
  yard.own().pose.position.x = 10;
  yard.frame();
  EXPECT_LT(yard.rig.camera().position.z, 0.8);
  yard.frame(2);
  EXPECT_NEAR(yard.rig.camera().position.z, test::royale_staging().camera.shoulder.distance, 0.01);
}

TEST(CameraRig, TakesTheSamePathAtAnyFrameRate) {
  const auto after_a_tenth = [](int frames) {
    Yard yard;
    yard.own().in_hand = test::item_named("rifle");
    yard.frame();
    yard.own().pose = {.position = up * 0.3F, .aim = 1};
    for (int frame = 0; frame < frames; ++frame) yard.frame(0.1F / static_cast<float>(frames));
    return yard.rig.camera();
  };
  const Camera slow = after_a_tenth(2);
  const Camera fast = after_a_tenth(24);
  EXPECT_LT(glm::distance(slow.position, fast.position), 0.001);
  EXPECT_NEAR(slow.vertical_fov, fast.vertical_fov, 0.01);
  const Framing aiming = test::royale_staging().camera.aiming;
  EXPECT_GT(fast.position.z, aiming.distance + 0.1) << "still on its way";
  EXPECT_LT(fast.vertical_fov, 50);
}

TEST(CameraRig, AShotFromTheEyesLandsUnderTheCrosshairDespiteRecoil) {
  for (const float metres : {1.5F, 8.0F, 50.0F}) {
    Yard yard{{{{-60, 0, -metres - 1}, {60, 40, -metres}}}};
    const Vec2 recoil{0.7F, 3};
    yard.view.character.arms.recoil = recoil;
    yard.input.look = {15, 4};
    yard.frame();
    const Aim aim = yard.rig.shot_aim(yard.view);
    const Vec3 eyes = up * test::royale_tables().body.eye_height;
    const Vec3 shot = direction_of(aim.yaw + recoil.x, aim.pitch + recoil.y) * 100.0F;
    const Hit hit = yard.view.space().ray(eyes, eyes + shot, Blocks::shots);
    EXPECT_LT(shot_error_pixels(yard, eyes + shot * hit.fraction), 1) << metres;
  }
}

TEST(CameraRig, AimsAtAFigureUnderTheCrosshairRatherThanPastIt) {
  Yard yard;
  yard.input.look.pitch = -4;
  yard.frame();
  const Camera camera = yard.rig.camera();
  const Pose target{.position = flattened(camera.position + view_direction(camera) * 8.0F)};
  yard.add({.pose = target, .in_hand = {}, .armour = {}});
  const Aim aim = yard.rig.shot_aim(yard.view);
  const Body& body = test::royale_tables().body;
  const Vec3 eyes = up * body.eye_height;
  const auto hit = hit_body(target, body, eyes, eyes + direction_of(aim.yaw, aim.pitch) * 20.0F);
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->part, BodyPart::chest);

  const Vec2 move = yard.rig.steer({0, 1}, aim);
  const Vec3 way = right_of(aim.yaw) * move.x + forward_of(aim.yaw) * move.y;
  EXPECT_LT(glm::distance(way, forward_of(0)), 1e-4) << "forward is still where the camera looks";
}

TEST(CameraRig, LooksThroughAScopeFromThirdPerson) {
  Yard yard;
  yard.own().in_hand = test::item_named("sniper");
  yard.own().pose.aim = 1;
  yard.frame();
  EXPECT_TRUE(yard.rig.scoped());
  EXPECT_TRUE(yard.rig.first_person());
  EXPECT_NEAR(yard.rig.zoom(), test::royale_tables().items[yard.own().in_hand].weapon->zoom, 0.01);
  EXPECT_TRUE(yard.scene.first_person.empty());
}

TEST(CameraRig, CutsToAnotherCharacterAndFollowsItsAim) {
  Yard yard;
  yard.input.first_person = true;
  yard.frame();
  yard.view.watched = yard.add({.pose = {.position = {40, 0, 0}, .yaw = 90}, .in_hand = {}, .armour = {}});
  yard.frame();
  EXPECT_NEAR(yard.rig.camera().yaw, 90, 0.01);
  EXPECT_NEAR(yard.rig.camera().position.x, 40 + test::royale_staging().camera.spectating.distance, 0.01);
}

}  // namespace
}  // namespace shackle::render
