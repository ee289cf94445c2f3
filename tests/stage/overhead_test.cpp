#include <gtest/gtest.h>

#include "stage/yard.hpp"

namespace shackle::render {
namespace {

constexpr Vec2 wide_screen{1920, 1080};

/// A yard under Chained's rules.
struct YardFromAbove : test::Yard {
  explicit YardFromAbove(std::vector<Box> walls = {}) : Yard(std::move(walls)) {
    static const Tables tables =
        test::must(test::must(RuleSet::load(test::game_data(), "chained", {})).tables<Tables>());
    view.setting.tables = &tables;
  }

  ActorId add_partner(Vec3 position) {
    Figure figure;
    figure.pose.position = position;
    const ActorId id = add(figure);
    view.players.back().team = view.players.front().team;
    return id;
  }
  bool on_screen(Vec3 point) const {
    const Vec2 place = rig.camera().to_screen(point, wide_screen).value_or(Vec2{-1});
    return glm::clamp(place, Vec2{0}, wide_screen) == place;
  }
};

TEST(Overhead, KeepsNorthUpAndLeansTowardsTheAim) {
  YardFromAbove yard;
  yard.input.look = {-90, 40};
  yard.frame();
  ASSERT_TRUE(yard.rig.top_down());
  const Camera& camera = yard.rig.camera();
  const Vec2 own = *camera.to_screen(Vec3{0}, wide_screen);
  EXPECT_LT(own.x, wide_screen.x / 2 - 50);
  EXPECT_LT(camera.to_screen({0, 0, -5}, wide_screen)->y, own.y - 100);

  const Aim aim = yard.rig.shot_aim(yard.view);
  EXPECT_EQ(aim.pitch, 0);
  EXPECT_LT(glm::distance(yard.rig.steer({1, 0}, aim), Vec2{0, 1}), 1e-4);
}

TEST(Overhead, APointOfTheScreenLeadsBackToItsPlace) {
  const Camera camera{.position = {3, 30, 14}, .yaw = 20, .pitch = -66, .vertical_fov = 34};
  const Vec3 point{-7, 1.2F, 4};
  const Vec2 screen = *camera.to_screen(point, wide_screen);
  EXPECT_LT(glm::distance(*camera.to_level(screen, wide_screen, point.y), point), 1e-3);
  EXPECT_FALSE(camera.to_level(screen, wide_screen, 40));
}

TEST(Overhead, TakesTheSamePathAtAnyFrameRate) {
  const auto after = [](int frames) {
    YardFromAbove yard;
    yard.frame();
    yard.input.look.yaw = 150;
    yard.own().pose.position = {1, 0.4F, 0};
    for (int frame = 0; frame < frames; ++frame)
      yard.rig.update(yard.view, yard.input, 0.3F / static_cast<float>(frames));
    return yard.rig.camera().position;
  };
  EXPECT_LT(glm::distance(after(3), after(72)), 0.002);
}

TEST(Overhead, BacksOffToHoldACompanionOnAnySide) {
  for (const Vec3 far_off : {Vec3{0, 0, 40}, Vec3{0, 0, -40}, Vec3{60, 0, 5}}) {
    YardFromAbove yard;
    const ActorId partner = yard.add_partner(far_off);
    yard.frame();
    EXPECT_FALSE(yard.on_screen(far_off));
    yard.input.companion = partner;
    yard.frame(3);
    EXPECT_TRUE(yard.on_screen(far_off) && yard.on_screen(Vec3{0}));
  }
}

TEST(Overhead, TheCutFollowsTheFloorButNotAJumpOrAParachute) {
  YardFromAbove yard;
  yard.frame();
  const float cut = yard.scene.cutaway->height;
  Pose& pose = yard.own().pose;
  pose = {.position = up, .move = Move::air};
  yard.frame(2);
  EXPECT_EQ(yard.scene.cutaway->height, cut);
  pose = {.position = up * 4.0F};
  yard.frame(2);
  EXPECT_NEAR(yard.scene.cutaway->height, cut + 4, 0.03);
  pose = {.position = up * 90.0F, .move = Move::parachute};
  yard.frame();
  EXPECT_FALSE(yard.scene.cutaway || yard.scene.darkness);
  EXPECT_TRUE(yard.on_screen(pose.position));
}

TEST(Overhead, LootBehindAWallShowsOnlyOnceThePartnerSeesIt) {
  YardFromAbove yard{{{{2, 0, -5}, {2.4F, 3, 5}}}};
  SeenItem loot;
  loot.item.stack.item = yard.view.tables().items.find("health_pack");
  loot.item.position = {5, 0, 0};
  yard.view.items.push_back(loot);
  const ActorId other = yard.add_partner({4, 0, 3});
  yard.view.players[other.index()].team = 7;
  yard.frame();
  EXPECT_EQ(yard.shown("medkit"), nullptr);
  yard.view.players[other.index()].team = yard.view.players.front().team;
  yard.frame();
  EXPECT_NE(yard.shown("medkit"), nullptr);
}

TEST(Overhead, AChainGlowsUnderStrainAndKeepsItsLinks) {
  YardFromAbove yard;
  const ActorId partner = yard.add_partner(Vec3{0});
  const auto shown_at = [&](float metres) {
    yard.view.figures[partner.index()]->pose.position.x = metres;
    yard.view.chains.clear();
    yard.view.show_chain(yard.view.self, partner, {});
    yard.frame();
    const Instance link = *yard.shown("chain_link");
    return std::pair{link, std::ranges::count(yard.scene.instances, link.model, &Instance::model)};
  };
  const auto [slack, slack_count] = shown_at(3.5F);
  const auto [taut, taut_count] = shown_at(5.9F);
  EXPECT_GT(taut.glow, slack.glow + 1);
  EXPECT_GT(taut.tint.red, 2 * taut.tint.blue);
  EXPECT_EQ(taut_count, slack_count);
  EXPECT_NE(yard.shown("shackle"), nullptr);
}

TEST(Overhead, ASlowShotFliesOnlyAsTheViewsBulletInItsSidesColour) {
  YardFromAbove yard;
  const ItemId pistol = yard.view.tables().items.find("pistol");
  yard.view.events.push_back({0, ShotEvent{{}, pistol, {9, 1, 0}, {-1, 0, 0}}});
  yard.frame();
  EXPECT_TRUE(yard.scene.streaks.empty());

  const BulletLook& look = test::royale_staging().bullets;
  for (const auto& [owner, colour] : {std::pair{yard.view.self, look.friendly}, {ActorId{}, look.hostile}}) {
    yard.view.bullets = {{pistol, owner, {5, 1, 0}, {-16, 0, 0}, 0.5F}};
    yard.frame();
    const Streak& trail = yard.scene.streaks.at(0);
    EXPECT_EQ(trail.colour.faded(0), colour.faded(0));
    EXPECT_FLOAT_EQ(trail.tail.x, 5.5F);
  }
}

}  // namespace
}  // namespace shackle::render
