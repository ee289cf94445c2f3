#include <fmt/format.h>

#include "parkour/trial.hpp"

namespace shackle::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Builds the same thing at several places and rotations, and has each body run at it from 5 m.
void each_run(auto&& build, auto&& check) {
  Random random{7, "obstacles"};
  Sketch sketch{24};
  std::vector<Site> sites;
  // Tiles meet at 8 m on each axis.
  for (const Vec2 place : {Vec2{-12, -12}, Vec2{8, -12}, Vec2{-12, 8}, Vec2{8, 8}})
    sites.push_back(Site::random(random, place, 1));
  sites[0].yaw = 0;
  sites[1].yaw = 45;
  for (const Site& site : sites) build(site, sketch.level);
  const auto level = bake(sketch);
  for (const Site& site : sites) {
    for (const Physique physique : every_physique) {
      SCOPED_TRACE(fmt::format("{}, yaw {}", name_of(physique), site.yaw));
      check(Trial{*level, physique, site, {0, 0, 5}}.hold_parkour(), physique);
    }
  }
}

auto boxes(std::vector<Box> list) {
  return [list = std::move(list)](const Site& site, Level& level) {
    for (const Box& box : list) level.solids.push_back(site.box(box.min, box.max));
  };
}

auto window(float width, float sill, float lintel) {
  return [=](const Site& site, Level& level) {
    std::ranges::copy(site.window(width, sill, lintel), std::back_inserter(level.solids));
  };
}

void expect_vault_over(Trial& trial, Physique /*physique*/) {
  EXPECT_TRUE(trial.gets_past(2));
  EXPECT_THAT(trial.moves, ElementsAre(Traversal::vault));
}

void expect_refusal(Trial& trial, Physique /*physique*/) {
  EXPECT_FALSE(trial.gets_past(0));
  EXPECT_THAT(trial.moves, IsEmpty());
}

TEST(Obstacles, EveryBodyVaultsAThinFence) {
  each_run(boxes({{{-3, 0, -0.02F}, {3, 1.2F, 0}}}), expect_vault_over);
}

TEST(Obstacles, EveryBodyVaultsARailWithAirUnderIt) {
  each_run(boxes({{{-3, 0.95F, -0.05F}, {3, 1, 0}}, {{-3, 0.5F, -0.05F}, {3, 0.55F, 0}}}), expect_vault_over);
}

TEST(Obstacles, EveryBodyVaultsThroughAWindow) { each_run(window(1.8F, 1.1F, 2.5F), expect_vault_over); }

TEST(Obstacles, EveryBodyVaultsACrate) {
  each_run(boxes({{{-0.5F, 0, -1}, {0.5F, 1, 0}}}), expect_vault_over);
}

TEST(Obstacles, AHighFenceTakesAMantle) {
  each_run(boxes({{{-3, 0, -0.05F}, {3, 2.2F, 0}}}), [](Trial& trial, Physique physique) {
    if (physique == Physique::heavy) return expect_refusal(trial, physique);
    EXPECT_TRUE(trial.gets_past(1));
    EXPECT_THAT(trial.moves, ElementsAre(Traversal::mantle));
  });
}

TEST(Obstacles, ACrateTooSmallForTheMeshLeadsToAHigherLedge) {
  each_run(boxes({{{-0.5F, 0, -1}, {0.5F, 1.3F, 0}}, {{-3, 0, -6}, {3, 3.7F, -1}}}), [](Trial& trial,
                                                                                        Physique physique) {
    EXPECT_EQ(trial.run_until(300, [&] { return trial.stands_at(3.7F); }), physique != Physique::heavy);
  });
}

TEST(Obstacles, AWindowTooLowOrNarrowIsRefused) {
  each_run(window(1.8F, 1.1F, 2.15F), expect_refusal);
  each_run(window(0.55F, 1.1F, 2.5F), expect_refusal);
}

TEST(Obstacles, ABlockedLandingIsRefused) {
  // Behind a fence, and on top of a block.
  each_run(boxes({{{-3, 0, -0.1F}, {3, 1, 0}}, {{-3, 0, -1}, {3, 6, -0.4F}}}), expect_refusal);
  each_run(boxes({{{-3, 0, -3}, {3, 2, 0}}, {{-3, 3, -3}, {3, 6, 0}}}), expect_refusal);
}

TEST(Obstacles, AShutDoorRefusesTheMoveAndAnOpenOneDoesNot) {
  // In the window, and just behind it.
  for (const float depth : {0.1F, 0.5F}) {
    const auto shuttered = [&](const Site& site, Level& level) {
      window(1.8F, 1.1F, 2.5F)(site, level);
      level.doors.push_back({{site.box({-1, 0, -depth - 0.1F}, {1, 3, -depth})}, right_of(site.yaw) * 2.5F});
    };
    each_run(shuttered, [](Trial& trial, Physique physique) {
      expect_refusal(trial, physique);
      trial.open_doors();
      expect_vault_over(trial, physique);
    });
  }
}

auto tunnel(float ceiling, float length) { return boxes({{{-3, ceiling, -length}, {3, 6, 0}}}); }

TEST(LowAreas, EveryBodySlidesUnderACeilingBetweenItsTwoHeights) {
  for (const float ceiling : {1.11F, 1.4F, 1.8F}) {
    each_run(tunnel(ceiling, 2), [](Trial& trial, Physique /*physique*/) {
      EXPECT_TRUE(trial.gets_past(3));
      EXPECT_THAT(trial.moves, ElementsAre(Traversal::slide));
    });
  }
}

TEST(LowAreas, NobodyDucksUnderAHigherCeilingOrGetsUnderALowerOne) {
  each_run(tunnel(1.81F, 2), [](Trial& trial, Physique /*physique*/) {
    EXPECT_FALSE(trial.run_until(90, [&] { return trial.mover.crouch > 0; }));
    EXPECT_LT(trial.local().z, -3);
  });
  each_run(tunnel(1.09F, 2), expect_refusal);
}

TEST(LowAreas, AWalkerCrouchesThroughAndStandsUpBeyond) {
  each_run(tunnel(1.3F, 2), [](Trial& trial, Physique /*physique*/) {
    trial.input.parkour = trial.input.sprint = false;
    EXPECT_TRUE(trial.gets_past(3.5F));
    EXPECT_THAT(trial.moves, IsEmpty());
    EXPECT_EQ(trial.mover.move, Move::walk);
  });
}

TEST(LowAreas, ASlideThatEndsInATunnelLeavesTheBodyCrouched) {
  each_run(tunnel(1.3F, 8), [](Trial& trial, Physique /*physique*/) {
    ASSERT_TRUE(trial.run_until(120, [&] { return trial.mover.move == Move::slide; }));
    trial.input = {};
    trial.run_until(120, [] { return false; });
    EXPECT_EQ(trial.mover.move, Move::crouch);
  });
}

TEST(LowAreas, LookingUpGoesOverABeamAndLookingDownGoesUnder) {
  for (const float pitch : {10.0F, -10.0F}) {
    each_run(boxes({{{-3, 1.2F, -0.2F}, {3, 1.4F, 0}}}), [&](Trial& trial, Physique /*physique*/) {
      trial.input.pitch = pitch;
      EXPECT_TRUE(trial.gets_past(2));
      EXPECT_THAT(trial.moves, ElementsAre(pitch > 0 ? Traversal::vault : Traversal::slide));
    });
  }
}

TEST(Obstacles, APicketFenceIsVaulted) {
  for (const float gap : {0.02F, 0.1F, 0.25F}) {
    std::vector<Box> boards;
    for (int board = -8; board < 8; ++board) {
      const float x = static_cast<float>(board) * (0.1F + gap);
      boards.push_back({{x, 0, -0.05F}, {x + 0.1F, 1.1F, 0}});
    }
    each_run(boxes(boards), [](Trial trial, Physique) {
      EXPECT_TRUE(trial.gets_past(1));
      EXPECT_THAT(trial.moves, ElementsAre(Traversal::vault));
    });
  }
}

}  // namespace
}  // namespace shackle::test
