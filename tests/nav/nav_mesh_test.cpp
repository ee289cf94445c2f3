#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/level/level_space.hpp"
#include "shackle/nav/nav_query.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"

namespace shackle {
namespace {

using Reach = NavPath::Reach;
using test::must;
using test::Sketch;

NavPath path_in(const Sketch& sketch, Vec3 from, Vec3 to) {
  const NavMesh mesh = must(NavMesh::bake(sketch.level, {}));
  NavQuery query{mesh};
  return query.path(query.nearest(from).value(), query.nearest(to).value());
}

TEST(NavMesh, PassesADoorwayTwoBodiesWideWhereverItLiesOnTheGrid) {
  for (const float gap_x : {3.0F, 3.06F, 3.13F, 3.19F}) {
    Sketch sketch{6};
    sketch.wall_with_gap(gap_x, 1.2F);
    const NavPath path = path_in(sketch, {-4, 0, -4}, {-4, 0, 4});
    ASSERT_EQ(path.reach, Reach::whole) << gap_x;
    const LevelCollision collision{sketch.level};
    for (const NavPath::Corner& corner : path.corners)
      EXPECT_FALSE(collision.fixed().overlaps(Body{}.box_at(corner.position, false)));
  }
}

TEST(NavMesh, DoesNotPassAGapNarrowerThanABody) {
  Sketch sketch;
  sketch.wall_with_gap(3, 0.55F);
  EXPECT_EQ(path_in(sketch, {0, 0, -4}, {0, 0, 4}).reach, Reach::none);
}

TEST(NavMesh, TakesDoorsAsOpen) {
  Sketch sketch;
  sketch.wall_with_gap(0, 1.6F);
  sketch.door({-0.8F, 0, -0.05F}, {0.8F, 3, 0.05F}, {1.6F, 0, 0});
  EXPECT_EQ(path_in(sketch, {0, 0, -4}, {0, 0, 4}).reach, Reach::whole);
}

TEST(NavMesh, HasNoFloorInsideATallSolid) {
  Sketch sketch;
  sketch.box({-4, 0, -4}, {4, 6, 4});
  const NavMesh mesh = must(NavMesh::bake(sketch.level, {}));
  const NavQuery query{mesh};
  EXPECT_FALSE(query.nearest({0, 0, 0}));
  EXPECT_FALSE(query.nearest({0, 6, 0}).value().connected);
  EXPECT_TRUE(query.nearest({8, 0, 0}).value().connected);
  EXPECT_FALSE(query.nearest_connected({0, 6, 0}));
}

TEST(NavMesh, ClimbsRampsButNotCliffs) {
  for (const auto& [run, reach] : {std::pair{3.1F, Reach::whole}, std::pair{2.4F, Reach::none}}) {
    Sketch sketch;
    sketch.ramp({-run, 0, -2}, {0, 3, 2});
    sketch.box({0, 0, -2}, {4, 3, 2});
    EXPECT_EQ(path_in(sketch, {-8, 0, 0}, {2, 3, 0}).reach, reach) << run;
  }
}

TEST(NavMesh, ClimbsStepsButNotLedges) {
  for (const auto& [height, reach] : {std::pair{0.4F, Reach::whole}, std::pair{0.47F, Reach::none}}) {
    Sketch sketch;
    sketch.box({0, 0, -2}, {4, height, 2});
    EXPECT_EQ(path_in(sketch, {-8, 0, 0}, {2, height, 0}).reach, reach) << height;
  }
}

TEST(NavMesh, GivesAWayWithTooManyCornersInLegs) {
  Sketch sketch{45};
  for (int wall = -20; wall <= 20; ++wall) {
    const float z = 2.0F * static_cast<float>(wall);
    const float shift = wall % 2 == 0 ? 3.0F : -3.0F;
    sketch.box({-45 + shift, 0, z}, {45 + shift, 3, z + 0.2F});
  }
  const NavMesh mesh = must(NavMesh::bake(sketch.level, {}));
  NavQuery query{mesh};
  const NavPoint goal = query.nearest({0, 0, 43}).value();
  const NavPath first = query.path(query.nearest({0, 0, -43}).value(), goal);
  ASSERT_EQ(first.reach, Reach::first_leg);
  const NavPath second = query.path(query.nearest(first.corners.back().position).value(), goal);
  ASSERT_EQ(second.reach, Reach::whole);
  EXPECT_LT(glm::distance(second.corners.back().position, goal.position), 0.01F);
}

TEST(NavMesh, StopsAStraightWalkAtAWall) {
  Sketch sketch;
  sketch.wall_with_gap(6, 2);
  const NavMesh mesh = must(NavMesh::bake(sketch.level, {}));
  const NavQuery query{mesh};
  const NavPoint start = query.nearest({0, 0, -5}).value();
  EXPECT_NEAR(query.straight_walk(start, {0, 0, 5}), 0.45F, 0.03F);
  EXPECT_EQ(query.straight_walk(start, {5, 0, -5}), 1);
}

TEST(NavMesh, IsEmptyForALevelWithNoSolids) {
  const NavMesh mesh = must(NavMesh::bake({}, {}));
  EXPECT_FALSE(NavQuery{mesh}.nearest(Vec3{0}));
}

TEST(NavMesh, RefusesALevelTooLargeForItsIds) {
  EXPECT_THAT(test::error_of(NavMesh::bake(Sketch{1500}.level, {})), testing::HasSubstr("too large"));
}

TEST(NavMesh, RefusesBytesThatAreNoTile) {
  EXPECT_THAT(test::error_of(NavMesh::load({Vec3{0}, {"short"}})), testing::HasSubstr("cut short"));
  EXPECT_THAT(test::error_of(NavMesh::load({Vec3{0}, {std::string(500, '\0')}})),
              testing::HasSubstr("damaged"));
}

}  // namespace
}  // namespace shackle
