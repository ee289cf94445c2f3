#include <fmt/format.h>

#include "parkour/trial.hpp"

namespace shackle::test {
namespace {

using enum Traversal;

struct Band {
  float height = 0;
  std::vector<Traversal> moves;         ///< What gets a running body onto it.
  Physique heaviest = Physique::heavy;  ///< Of those that get up.
  bool climbable = true;

  bool admits(Physique physique) const { return climbable && physique <= heaviest; }
};

// A centimetre to each side of a step (0.45), 0.4 H, 0.8 H, 1.4 H, and 1.4 H with a jump; and each exactly.
const std::vector<Band> bands{{0.44F, {}},
                              {0.46F, {}},
                              {0.71F, {}},
                              {0.72F, {vault}},
                              {0.73F, {vault}},
                              {1.43F, {vault}},
                              {1.44F, {vault}},
                              {1.45F, {mantle}, Physique::medium},
                              {2.51F, {mantle}, Physique::medium},
                              {2.52F, {mantle}, Physique::medium},
                              {2.53F, {wall_hop, mantle}, Physique::light},
                              {3.51F, {wall_hop, mantle}, Physique::light},
                              {3.52F, {wall_hop, mantle}, Physique::light},
                              {3.53F, {}, Physique::light, false}};

/// Blocks of one band's height: one square to the axes, and the rest at any rotation. The ground is four
/// navigation tiles that meet at the origin, so five of the nine lie across their borders.
class HeightBands : public testing::TestWithParam<std::size_t> {
 protected:
  HeightBands() {
    Random random{GetParam(), "sites"};
    Sketch sketch{NavTiles::tile_metres};
    for (const float x : {-20.0F, 0.0F, 20.0F}) {
      for (const float z : {-20.0F, 0.0F, 20.0F}) sites.push_back(Site::random(random, {x, z}, 1));
    }
    sites[0].yaw = 0;
    for (const Site& site : sites) sketch.level.solids.push_back(site.box({-4, 0, -7}, {4, band.height, 0}));
    level = bake(sketch);
  }

  void each_trial(auto&& check) const {
    for (const Site& site : sites) {
      for (const Physique physique : every_physique) {
        SCOPED_TRACE(fmt::format("{} at {} m, yaw {}", name_of(physique), band.height, site.yaw));
        check(Trial{*level, physique, site, {0, 0, 5}}, band.admits(physique));
      }
    }
  }

  /// Jumps from that far off, and again every few ticks.
  bool jumps_up(Trial& trial, float take_off) const {
    trial.run_until(120, [&] { return trial.local().z < take_off; });
    for (int tick = 0; tick < 180 && !trial.stands_at(band.height); ++tick) {
      trial.input.jump = tick % 16 == 0;
      trial.input.jump_held = tick % 16 < 15;
      trial.step();
    }
    return trial.stands_at(band.height);
  }

  const Band& band = bands[GetParam()];
  std::vector<Site> sites;
  std::shared_ptr<const BakedLevel> level;
};

TEST_P(HeightBands, RunningMakesTheBandsMove) {
  each_trial([&](Trial trial, bool admitted) {
    EXPECT_EQ(trial.hold_parkour().run_until(200, [&] { return trial.stands_at(band.height); }), admitted);
    EXPECT_EQ(trial.moves, admitted ? band.moves : std::vector<Traversal>{});
  });
}

TEST_P(HeightBands, RunningAtASlantReachesTheSameHeights) {
  each_trial([&](Trial trial, bool admitted) {
    trial.mover.position = trial.site.to_world({3, skin, 4});
    trial.input.yaw += 40;
    EXPECT_EQ(trial.hold_parkour().run_until(200, [&] { return trial.stands_at(band.height); }), admitted);
  });
}

TEST_P(HeightBands, JumpingBesideItMakesTheBandsMove) {
  each_trial([&](Trial trial, bool admitted) {
    EXPECT_EQ(jumps_up(trial, 1.5F), admitted);
    if (admitted && band.moves.size() < 2) {
      EXPECT_EQ(trial.moves, band.moves);
    }
  });
}

TEST_P(HeightBands, ArrivingInTheAirNeverRaisesTheLimit) {
  each_trial([&](Trial trial, bool admitted) {
    trial.input.sprint = true;
    EXPECT_EQ(jumps_up(trial, 3.2F), admitted);
  });
}

TEST_P(HeightBands, WalkingClimbsOnlyAStep) {
  each_trial([&](Trial trial, bool /*admitted*/) {
    EXPECT_EQ(trial.run_until(120, [&] { return trial.stands_at(band.height); }),
              band.height < Body{}.step_height);
  });
}

INSTANTIATE_TEST_SUITE_P(Parkour, HeightBands, testing::Range(std::size_t{0}, bands.size()),
                         [](const auto& test) {
                           return fmt::format("{:.0f}cm", bands[test.param].height * 100);
                         });

}  // namespace
}  // namespace shackle::test
