#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/render/cast.hpp"
#include "shackle/render/effects.hpp"
#include "shackle/render/menu_scene.hpp"
#include "stage/yard.hpp"
#include "support/temp_folder.hpp"

namespace shackle::render {
namespace {

using test::item_named;
using test::royale_staging;
using test::Yard;

void arm(Yard& yard, std::string_view gun) {
  yard.own().in_hand = item_named(gun);
  yard.own().pose.hands = Hands::long_gun;
}

void fire(Yard& yard) {
  yard.view.events.push_back({0, ShotEvent{yard.view.self, yard.own().in_hand, up * 1.65F, {0, 0, -1}}});
}

TEST(Staging, EveryItemHasAModelOfItsOwnAndEveryGunItsPoints) {
  std::vector<ModelId> taken;
  for (const Item& item : test::royale_tables().items) {
    const ModelId model = royale_staging().models.find(item.model);
    ASSERT_TRUE(model) << item.label;
    EXPECT_THAT(taken, testing::Not(testing::Contains(model))) << item.label;
    taken.push_back(model);
    for (const char* point : {"muzzle", "sight", "support", "magazine"}) {
      EXPECT_EQ(!royale_staging().models[model].points.find(point), !item.weapon) << item.label << point;
    }
  }
}

TEST(Staging, AnItemWithAnUnknownModelGetsTheStandIn) {
  Item item;
  item.model = "crossbow";
  EXPECT_EQ(royale_staging().models.name(royale_staging().model_of(item)), "bundle");
}

TEST(Staging, AMisspeltModelIsRefusedWithItsPlace) {
  const test::TempFolder mod;
  std::filesystem::create_directory(mod.path() / "staging");
  std::ofstream{mod.path() / "staging/royale.toml"} << "[wardrobe]\npack = \"parachute_pak\"\n";
  const std::string error =
      test::error_of(load_staging(test::must(DataFolders::locate(mod.path())), "royale"));
  EXPECT_THAT(error, testing::HasSubstr("royale.toml:2"));
  EXPECT_THAT(error, testing::HasSubstr("did you mean 'parachute_pack'"));
}

TEST(Stage, ShowsTheBodyInThirdPersonAndOnlyArmsInFirst) {
  Yard yard;
  arm(yard, "rifle");
  yard.own().armour[ArmourSlot::helmet] = item_named("helmet_2");
  yard.frame();
  EXPECT_TRUE(yard.shown("prisoner_head") && yard.shown("rifle") && yard.shown("helmet_2"));
  EXPECT_TRUE(yard.scene.first_person.empty());

  yard.input.first_person = true;
  yard.frame(1);
  EXPECT_TRUE(yard.scene.instances.empty());
  EXPECT_EQ(yard.scene.first_person.back().model, royale_staging().models.find("rifle"));
}

TEST(Stage, HidesTheBodyWhenAWallPushesTheCameraUpBehindIt) {
  for (const float wall : {1.0F, 2.2F}) {
    Yard yard{{Box{{-5, 0, wall}, {5, 4, wall + 1}}}};
    yard.frame();
    EXPECT_EQ(yard.shown("prisoner_head") != nullptr, wall > 2) << wall;
  }
}

TEST(Stage, PutsEachGunsSightOnTheLineOfTheShot) {
  for (const char* gun : {"pistol", "smg", "rifle", "shotgun"}) {
    Yard yard;
    arm(yard, gun);
    yard.own().pose.aim = 1;
    yard.input = {{40, -20}, true};
    yard.frame();
    yard.frame(2);
    const Instance& held = yard.scene.first_person.back();
    const Vec3 sight =
        held.transform.to_world(royale_staging().models[held.model].point("sight") * held.scale);
    EXPECT_LT(glm::length(Vec2{yard.scene.camera.transform().to_local(sight)}), 0.002) << gun;
  }
}

TEST(Stage, AFigureThatDiesFallsLiesAndGoesEvenIfItIsNoLongerSent) {
  Yard yard;
  yard.input.first_person = true;
  const ActorId victim = yard.add({.pose = {.position = {0, 0, -5}}, .in_hand = {}, .armour = {}});
  yard.frame();
  yard.view.figures[victim.index()].reset();
  yard.view.players[victim.index()].life = Life::dead;
  const auto head_height_after = [&](float seconds) {
    yard.frame(seconds);
    const Instance* head = yard.shown("prisoner_head");
    return head != nullptr ? head->transform.position.y : -1;
  };
  EXPECT_GT(head_height_after(0.1F), 1.2);
  EXPECT_NEAR(head_height_after(1), 0.15, 0.1);
  EXPECT_EQ(head_height_after(Cast::corpse_seconds + 5), -1);
}

TEST(Stage, AShotShowsAtOnceHoweverSlowTheFrameAndStopsAtAWall) {
  for (const char* gun : {"rifle", "shotgun", "sniper"}) {
    Yard yard{{{{-9, 0, -21}, {9, 9, -20}}}};
    arm(yard, gun);
    fire(yard);
    yard.frame(0.5F);
    EXPECT_FALSE(yard.scene.lights.empty()) << gun;
    float farthest = 0;
    for (int frame = 0; frame < 90; ++frame) {
      for (const Streak& streak : yard.scene.streaks) farthest = std::max(farthest, -streak.head.z);
      yard.frame();
    }
    EXPECT_NEAR(farthest, 20, 0.01) << gun;
    EXPECT_TRUE(yard.scene.streaks.empty() && yard.scene.particles.empty() && yard.scene.lights.empty())
        << gun;
  }
}

TEST(Stage, SmokeCoversEveryLineOfSightThatItBlocks) {
  Yard yard;
  const Smoke smoke{{0, 0.5F, -8}, 5, -600, 600};
  yard.view.smokes.push_back(smoke);
  Random random(5);
  int hidden = 0;
  for (int trial = 0; trial < 300; ++trial) {
    yard.own().pose.position = at_height(map_point(smoke.centre) + random.in_disc(12), 0);
    const Vec3 target = at_height(map_point(smoke.centre) + random.in_disc(12), 1);
    yard.input = {{yaw_of(target - yard.own().pose.position), 0}, true};
    yard.frame(0.001F);
    const Vec3 lens = yard.scene.camera.position;
    if (!smoke.hides(lens, target, 0) || glm::distance(lens, target) < 3) continue;
    ++hidden;
    const Vec3 way = glm::normalize(target - lens);
    // The renderer draws a puff somewhat nearer than it is, and solid to about half its radius.
    const auto covers = [&](const Particle& puff) {
      const Vec3 offset = puff.position - lens;
      return puff.colour.alpha == 255 && glm::dot(offset, way) > 0 &&
             glm::dot(offset, way) - 0.5F * puff.radius < glm::distance(lens, target) &&
             glm::length(glm::cross(offset, way)) < 0.45F * puff.radius;
    };
    EXPECT_TRUE(std::ranges::any_of(yard.scene.particles, covers)) << "trial " << trial;
  }
  EXPECT_GT(hidden, 80);
}

TEST(Stage, LootStaysAboveTheFloorAndDoorsFollowTheirState) {
  Yard yard;
  yard.input.first_person = true;
  for (const ItemId item : test::royale_tables().items.ids()) yard.view.items.push_back({{}, {{item, 1}}});
  yard.view.doors = {{true, 0, 4}, {}};
  yard.frame();
  ASSERT_EQ(yard.scene.instances.size(), yard.view.items.size());
  for (const Instance& item : yard.scene.instances) {
    for (const Part& part : royale_staging().models[item.model].parts) {
      EXPECT_THAT(item.transform.to_world(part.at * item.scale).y, testing::FloatNear(0.5F, 0.45F));
    }
  }
  EXPECT_THAT(yard.scene.door_openness, testing::ElementsAre(testing::FloatEq(0.25F), 0));
}

TEST(Effects, KeepTheNewestWhenFull) {
  const EffectSettings& settings = royale_staging().effects;
  Effects effects{settings};
  for (int count = 0; count < 2000; ++count) {
    const Vec3 place{static_cast<float>(count), 0, 0};
    effects.add_bursts({Burst{}}, place, up);
    effects.add_tracer({{place, {0, 0, -100}}, 0, 1, place});
    effects.add_light(place, 1, 1, 1);
  }
  Scene scene;
  effects.show(scene);
  ASSERT_EQ(scene.particles.size(), Effects::most_motes);
  ASSERT_EQ(scene.streaks.size(), Effects::most_tracers);
  ASSERT_EQ(scene.lights.size(), Effects::most_flashes);
  EXPECT_EQ(scene.particles.back().position.x, 1999);
  EXPECT_EQ(scene.streaks.back().head.x, 1999);
  EXPECT_EQ(scene.lights.back().position.x, 1999);
}

TEST(MenuScene, StandsItsFiguresWhereTheyFitAndKeepsThemInThePicture) {
  Yard yard{{{{-41, 0, -1}, {-39, 3, 1}}}};
  yard.level.footholds = {{-41.5F, 0, 0}, {30, 0, 30}};
  const MenuScene menu{royale_staging(), yard.level};
  for (const float clock : {0.0F, 14.0F, 43.0F}) {
    menu.show(clock, yard.scene);
    ASSERT_TRUE(yard.shown("prisoner_head"));
    for (const Instance& part : yard.scene.instances) {
      EXPECT_LT(glm::distance(part.transform.position, Vec3{30, 1, 30}), 3);
      const Vec2 pixel = *yard.scene.camera.to_screen(part.transform.position, {1600, 900});
      EXPECT_THAT(pixel.x, testing::FloatNear(1150, 450));
      EXPECT_THAT(pixel.y, testing::FloatNear(450, 450));
    }
  }
}

TEST(Stage, AFigureBetweenTheCameraAndThePlayerIsSeenThrough) {
  Yard yard;
  const ActorId other = yard.add({});
  yard.view.figures[other.index()]->pose.position = {0.4F, 0, -1};
  yard.frame();
  const std::size_t both = yard.scene.instances.size();
  EXPECT_TRUE(yard.scene.ghosts.empty());

  yard.view.figures[other.index()]->pose.position.z = 1.5F;
  yard.frame();
  EXPECT_GT(yard.scene.ghosts.size(), 10);
  EXPECT_EQ(yard.scene.instances.size() + yard.scene.ghosts.size(), both);

  yard.input.first_person = true;
  yard.view.figures[other.index()]->pose.position.z = -0.7F;
  yard.frame(1);
  EXPECT_TRUE(yard.scene.ghosts.empty());
}

TEST(Stage, ABlotStaysOnTheFloorAndFadesAsItsFigureRises) {
  Yard yard;
  yard.frame();
  const Mark standing = yard.scene.blots.at(0);
  yard.own().pose.position.y = 2;
  yard.frame();
  EXPECT_NEAR(yard.scene.blots.at(0).position.y, 0, 0.02);
  EXPECT_LT(yard.scene.blots.at(0).colour.alpha, standing.colour.alpha);
  yard.own().pose.position.y = 30;
  yard.frame();
  EXPECT_TRUE(yard.scene.blots.empty());
}

TEST(Stage, WithReducedMotionABlastNeitherRollsNorFlashesAndASprintDoesNotWiden) {
  for (const bool reduced : {false, true}) {
    Yard yard;
    yard.scene.reduced_motion = yard.input.reduced_motion = reduced;
    yard.own().pose.velocity = {0, -test::royale_tables().movement.sprint_speed};
    yard.frame(1);
    BlastEvent blast;
    blast.item = item_named("frag");
    blast.position = {0, 0, -4};
    yard.view.events.push_back({0, blast});
    yard.frame();
    yard.frame();
    EXPECT_EQ(yard.scene.camera.roll == 0, reduced);
    EXPECT_EQ(yard.scene.lights.empty(), reduced);
    EXPECT_EQ(std::abs(yard.scene.camera.vertical_fov - yard.input.vertical_fov) < 0.01F, reduced);
  }
}

}  // namespace
}  // namespace shackle::render
