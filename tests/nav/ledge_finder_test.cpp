#include "shackle/parkour/ledge_finder.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/nav/baked_level.hpp"
#include "shackle/parkour/low_area_finder.hpp"
#include "support/results.hpp"
#include "support/site.hpp"

namespace shackle {
namespace {

using test::Site;

/// Each case is built on its own ground, far from the origin and at an odd angle as well as square to it.
class Finder : public testing::TestWithParam<Site> {
 protected:
  Finder() {
    level.materials.add("concrete", {});
    box({-20, -1, -20}, {20, 0, 20});
  }

  void box(Vec3 min, Vec3 max) { level.solids.push_back(site.box(min, max)); }
  void hull(const std::vector<Vec3>& points) { level.solids.push_back(site.solid(hull_of(points))); }
  void window(float width, float sill, float lintel) {
    std::ranges::copy(site.window(width, sill, lintel), std::back_inserter(level.solids));
  }

  /// In the site's frame, without the ground's rim, and with `a` at the lesser X.
  std::vector<Ledge> local(const std::vector<Ledge>& found) const {
    std::vector<Ledge> ledges;
    for (const Ledge& ledge : found) {
      const Vec3 a = site.to_local(ledge.a);
      const Vec3 b = site.to_local(ledge.b);
      const Vec2 outward = map_point(at_height(ledge.outward, 0) * site.frame().rotation);
      if (std::max(a.y, b.y) > 0.01F) ledges.push_back({a.x < b.x ? a : b, a.x < b.x ? b : a, outward});
    }
    std::ranges::sort(ledges, {}, [](const Ledge& ledge) { return ledge.a.x + 100 * ledge.a.y; });
    return ledges;
  }

  std::vector<Ledge> ledges() const { return local(find_all_ledges(fixed_solids_of(level), {})); }

  /// Expects just these ledges under 5 m to face +Z, lowest first.
  void expect_front(const std::vector<std::pair<Vec3, Vec3>>& ends) const {
    std::vector<Ledge> front = ledges();
    std::erase_if(front, [](const Ledge& ledge) { return ledge.outward.y < 0.999F || ledge.a.y > 5; });
    ASSERT_EQ(front.size(), ends.size());
    for (std::size_t index = 0; index < ends.size(); ++index) {
      EXPECT_LT(glm::distance(front[index].a, ends[index].first), 0.002F) << index;
      EXPECT_LT(glm::distance(front[index].b, ends[index].second), 0.002F) << index;
    }
  }

  std::vector<LowArea> low_areas() const { return find_low_areas(fixed_solids_of(level), {}); }

  float low_square_metres() const {
    float twice = 0;
    for (const LowArea& area : low_areas()) {
      const auto corner = [&](std::size_t index) {
        return at_height(area.footprint[index] - area.footprint[0], 0);
      };
      for (std::size_t index = 2; index < area.footprint.size(); ++index)
        twice += glm::length(glm::cross(corner(index - 1), corner(index)));
    }
    return twice / 2;
  }

  Site site = GetParam();
  Level level;
};

TEST_P(Finder, ABlockHasItsFourTopEdges) {
  box({-1, 0, -2}, {1, 1.237F, 0});
  expect_front({{{-1, 1.237F, 0}, {1, 1.237F, 0}}});
  EXPECT_EQ(ledges().size(), 4U);
  EXPECT_TRUE(low_areas().empty());
}

TEST_P(Finder, ARailHasALedgeForEachSideAndNoneAtItsEnds) {
  box({-3, 0.95F, -0.05F}, {3, 1, 0});
  box({-3, 0.5F, -0.05F}, {3, 0.55F, 0});
  expect_front({{{-3, 1, 0}, {3, 1, 0}}});
  EXPECT_EQ(ledges().size(), 2U);
}

TEST_P(Finder, SeamsAndOverlapsLeaveOneLedge) {
  box({-3, 0, -1}, {-1, 0.8F, 0});
  box({-3, 0.8F, -1}, {-1, 1, 0});
  box({-1, 0, -1}, {-0.95F, 1, 0});
  box({-0.95F, 0, -1}, {2, 1, 0});
  box({1, 0, -1}, {3, 1, 0});
  expect_front({{{-3, 1, 0}, {3, 1, 0}}});
  EXPECT_EQ(ledges().size(), 4U);
}

TEST_P(Finder, AStepOrAStairIsNoLedge) {
  box({-1, 0, 5}, {1, 0.45F, 6});
  for (const float step : {1.0F, 2.0F, 3.0F, 4.0F}) box({-1, 0, -4}, {1, 0.3F * step, -0.25F * step});
  expect_front({});
}

TEST_P(Finder, ASillRunsFromJambToJamb) {
  window(1.8F, 1.1F, 2.5F);
  expect_front({{{-0.9F, 1.1F, 0}, {0.9F, 1.1F, 0}}});
}

TEST_P(Finder, ALedgeIsCutToWhereACrouchedBodyHasRoom) {
  box({-4, 0, -2}, {4, 1, 0});
  box({-5, 2, -2}, {-2, 6, 0});       // too low a ceiling
  box({0, 1, -1}, {1, 6, -0.3F});     // a pillar near the edge
  box({1.5F, 1, -1}, {2, 6, -0.3F});  // and another, with too narrow a gap between
  expect_front({{{-2, 1, 0}, {0, 1, 0}}, {{2, 1, 0}, {4, 1, 0}}});
}

TEST_P(Finder, ARampsSideIsALedgeFromAStepUp) {
  hull({{0, 0, 0}, {0, 0, -2}, {4, 0, 0}, {4, 0, -2}, {4, 2, 0}, {4, 2, -2}});
  expect_front({{{0.906F, 0.453F, 0}, {4, 2, 0}}});
}

TEST_P(Finder, APitchedRoofHasALedgeAtItsEaveAndNoneAtItsRidge) {
  hull({{-2, 2, 0}, {2, 2, 0}, {-2, 2, -4}, {2, 2, -4}, {-2, 3.5F, -2}, {2, 3.5F, -2}});
  expect_front({{{-2, 2, 0}, {2, 2, 0}}});
}

TEST_P(Finder, APointedFenceHasALedgeAtItsRidge) {
  hull({{-2, 0, 0.2F}, {2, 0, 0.2F}, {-2, 0, -0.2F}, {2, 0, -0.2F}, {-2, 1, 0}, {2, 1, 0}});
  expect_front({{{-2, 1, 0}, {2, 1, 0}}});
  EXPECT_EQ(ledges().size(), 2U);
}

TEST_P(Finder, DoorsAndTrimNeitherMakeLedgesNorHideThem) {
  window(1.8F, 1.1F, 2.5F);
  level.doors.push_back({{site.box({-1, 0, -0.2F}, {1, 2.5F, -0.1F}), site.box({5, 0, 0}, {7, 2, 1})}, up});
  box({-8, 0, 0}, {-6, 1, 1});
  level.solids.back().trim = true;
  expect_front({{{-0.9F, 1.1F, 0}, {0.9F, 1.1F, 0}}});
}

TEST_P(Finder, TheBakeKeepsLedgesThatCanBeClimbedToAndNoOthers) {
  // Posts too thin for the mesh: one in reach, one in reach of that, and one far from both.
  box({-10, 0, 0}, {-9.7F, 3, 0.3F});
  box({-9, 0, 0}, {-8.7F, 6, 0.3F});
  box({10, 0, 0}, {10.3F, 7, 0.3F});
  box({0, 2.2F, 10}, {0.3F, 2.4F, 10.3F});  // in the air, so the mesh has no border under it
  std::vector<float> heights;
  const auto baked = test::must(bake_level(level, {}, {}));
  for (const Ledge& ledge : local(baked->level.ledges)) heights.push_back(std::round(ledge.a.y));
  EXPECT_THAT(heights, testing::ElementsAre(2, 2, 2, 2, 3, 3, 3, 3, 6, 6, 6, 6));
  EXPECT_EQ(baked->collision.ledges().ledges().size(), baked->level.ledges.size());
}

TEST_P(Finder, ALowAreaIsItsCeilingsOutlineWhateverTheSeams) {
  box({-2, 1.3F, -1}, {0, 2, 0});
  box({0, 1.3F, -1}, {2, 3, 0});
  box({-1, -1, -3}, {1, 0, 3});
  const auto areas = low_areas();
  ASSERT_EQ(areas.size(), 1U);
  EXPECT_EQ(areas[0].footprint.size(), 4U);
  EXPECT_NEAR(areas[0].floor, site.origin.y, 0.001F);
  EXPECT_NEAR(areas[0].ceiling, site.origin.y + 1.3F, 0.001F);
  EXPECT_NEAR(low_square_metres(), 4, 0.01F);
}

TEST_P(Finder, ALowAreaLeavesOutWhatStandsInIt) {
  box({-3, 1.3F, -2}, {3, 2, 0});
  box({-3, 0, -2}, {-2, 1.3F, 0});
  EXPECT_NEAR(low_square_metres(), 10, 0.01F);
}

TEST_P(Finder, ASlopingCeilingIsLowOnlyBetweenTheTwoHeights) {
  hull({{0, 0, 0}, {0, 0, -2}, {0, 3, 0}, {0, 3, -2}, {6, 3, 0}, {6, 3, -2}});
  EXPECT_NEAR(low_square_metres(), 1.4F * 2, 0.01F);
}

TEST_P(Finder, ARoundCeilingIsCoveredInSeveralAreas) {
  std::vector<Vec3> corners;
  for (int side = 0; side < 12; ++side) {
    for (const float height : {1.4F, 2.0F})
      corners.push_back(forward_of(30.0F * static_cast<float>(side)) * 2.0F + up * height);
  }
  hull(corners);
  EXPECT_EQ(low_areas().size(), 2U);
  EXPECT_NEAR(low_square_metres(), 12, 0.01F);
}

TEST_P(Finder, AMouldingAndTheJointsOfAWallAreNoLowAreas) {
  box({-2, 0, -1}, {2, 1.4F, 0});
  box({-2, 1.4F, -1}, {2, 1.6F, 0.2F});
  box({-2, 1.6F, -1}, {2, 3, 0});
  EXPECT_TRUE(low_areas().empty());
}

INSTANTIATE_TEST_SUITE_P(Anywhere, Finder,
                         testing::Values(Site{}, Site{{31.7F, 2.3F, -8.1F}, 45},
                                         Site{{-412, 37, 655}, -163.4F}));

TEST(BorderEdges, RunRoundTheMeshAndNotAlongTileBorders) {
  const test::Sketch sketch{24};
  const auto borders = test::must(bake_level(sketch.level, {}, {}))->nav.border_edges();
  ASSERT_FALSE(borders.empty());
  for (const BorderEdge& border : borders) EXPECT_GT(glm::dot(map_point(border.a), border.outward), 22);
}

}  // namespace
}  // namespace shackle
