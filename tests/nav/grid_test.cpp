#include <gtest/gtest.h>

#include "shackle/core/random.hpp"
#include "shackle/level/level_space.hpp"
#include "shackle/nav/crowd.hpp"
#include "shackle/nav/grid_router.hpp"
#include "support/sketch.hpp"

namespace shackle {
namespace {

const GridBody grid_walker{};
const GridBody grid_flyer{.height = 0.7F, .altitude = 2.3F};
constexpr Vec3 south_side{0.25F, 0, 8.25F};
constexpr Vec3 north_side{0.25F, 0, -7.75F};
constexpr float straight_across = 16;

/// One layer of a sketch, and a body that crosses it from the south to the north.
struct GridTrip {
  GridTrip(const Level& level, const GridBody& body)
      : collision(level), grid(collision.fixed(), {{-12, -2, -12}, {12, 9, 12}}, {&south_side, 1}, body) {}

  /// How far it went. None if it did not get there.
  std::optional<float> metres() {
    trail = {grid.place(grid.cell_at(south_side))};
    float total = 0;
    while (glm::distance(map_point(trail.back()), map_point(north_side)) > 0.1F) {
      const Vec3 at = trail.back();
      const std::optional<Vec3> waypoint = router.waypoint(at, north_side);
      if (!waypoint || trail.size() > 2000) return std::nullopt;
      const Vec3 next = router.slide(at, approach(Vec2{0}, map_point(*waypoint - at), 0.1F));
      EXPECT_FALSE(collision.fixed().overlaps(
          {next + Vec3{-0.3F, 0.1F, -0.3F}, next + Vec3{0.3F, grid.body().height - 0.1F, 0.3F}}));
      total += glm::distance(at, next);
      trail.push_back(next);
    }
    return total;
  }
  /// How far to the east it was, half way.
  float crossing() const {
    return std::ranges::min(trail, {}, [](Vec3 at) { return std::abs(at.z); }).x;
  }

  LevelCollision collision;
  NavGrid grid;
  GridRouter router{grid};
  std::vector<Vec3> trail;
};

/// A wall across the middle, with doorways 3 m wide around these x.
Level wall_with_doorways(const std::vector<float>& doorways, float lintel = 3.5F) {
  test::Sketch sketch;
  float from = -12;
  for (const float x : doorways) sketch.box({std::exchange(from, x + 1.5F), 0, -0.2F}, {x - 1.5F, 8, 0.2F});
  sketch.box({from, 0, -0.2F}, {12, 8, 0.2F});
  sketch.box({-12, lintel, -0.2F}, {12, 8, 0.2F});
  return sketch.level;
}

TEST(NavGrid, AFlyerGoesStraightOverCratesThatAWalkerGoesRound) {
  test::Sketch sketch;
  sketch.box({-6, 0, -1}, {6, 1.5F, 1});
  GridTrip flight{sketch.level, grid_flyer};
  EXPECT_NEAR(flight.metres().value(), straight_across, 0.2F);
  for (const Vec3 at : flight.trail) EXPECT_NEAR(at.y, 2.3F, 0.01F);
  EXPECT_GT(GridTrip(sketch.level, grid_walker).metres().value(), straight_across + 4);
}

TEST(NavGrid, AFlyerCrossesAPitThatStopsAWalker) {
  test::Sketch sketch;
  sketch.level.solids.clear();
  sketch.box({-12, -2, 2}, {12, 0, 12});
  sketch.box({-12, -2, -2}, {12, -1.2F, 2});
  sketch.box({-12, -2, -12}, {12, 0, -2});
  GridTrip flight{sketch.level, grid_flyer};
  EXPECT_NEAR(flight.metres().value(), straight_across, 0.2F);
  for (const Vec3 at : flight.trail) EXPECT_NEAR(at.y, 2.3F, 0.01F);
  EXPECT_FALSE(GridTrip(sketch.level, grid_walker).metres());
}

TEST(NavGrid, AFlyerGoesRoundAPillarWithoutAWideDetour) {
  test::Sketch sketch;
  sketch.box({-1, 0, -1}, {1, 8, 1});
  GridTrip flight{sketch.level, grid_flyer};
  EXPECT_LT(flight.metres().value(), straight_across + 1.5F);
  EXPECT_GT(std::abs(flight.crossing()), 1.3F);
}

TEST(NavGrid, BothTakeADoorwayButAFlyerNotALowOne) {
  for (const GridBody& body : {grid_walker, grid_flyer}) {
    GridTrip trip{wall_with_doorways({7}), body};
    EXPECT_LT(trip.metres().value(), 22);
    EXPECT_NEAR(trip.crossing(), 7, 1.2F);
  }
  EXPECT_TRUE(GridTrip(wall_with_doorways({7}, 2.2F), grid_walker).metres());
  EXPECT_FALSE(GridTrip(wall_with_doorways({7}, 2.2F), grid_flyer).metres());
  EXPECT_FALSE(GridTrip(wall_with_doorways({7}), {.radius = 1.6F}).metres());
}

TEST(GridRouter, AShutDoorSendsItRoundOrStopsItUntilItOpens) {
  GridTrip trip{wall_with_doorways({0, 8}), grid_walker};
  ASSERT_NEAR(trip.metres().value(), straight_across, 0.2F);
  trip.router.bar({{-1.5F, 0, -0.1F}, {1.5F, 3, 0.1F}});
  ASSERT_TRUE(trip.metres());
  EXPECT_NEAR(trip.crossing(), 8, 1.2F);
  trip.router.bar({{6.5F, 0, -0.1F}, {9.5F, 3, 0.1F}});
  EXPECT_FALSE(trip.router.waypoint(south_side, north_side));
  trip.router.clear_obstacles();
  EXPECT_NEAR(trip.metres().value(), straight_across, 0.2F);
}

TEST(GridRouter, ATollIsPaidOnlyToSaveMore) {
  for (const auto& [toll, x] : {std::pair{0.1F, 0.0F}, {25.0F, 8.0F}}) {
    GridTrip trip{wall_with_doorways({0, 8}), grid_walker};
    trip.router.add_toll({{0, 0}, 1.2F}, toll);
    ASSERT_TRUE(trip.metres());
    EXPECT_NEAR(trip.crossing(), x, 1.2F);
  }
}

TEST(Crowd, BodiesThatAllMakeForOnePointDoNotStack) {
  Random random{5, "crowd"};
  std::vector<CrowdBody> bodies(60);
  // Half of them start on one spot.
  for (std::size_t index = 0; index < 30; ++index) bodies[index].position = at_height(random.in_disc(12), 0);
  Crowd crowd;
  for (int tick = 0; tick < 600; ++tick) {
    for (CrowdBody& body : bodies) body.motion = approach(Vec2{0}, -map_point(body.position), 0.07F);
    crowd.part(bodies);
    for (CrowdBody& body : bodies) body.position += at_height(body.motion, 0);
  }
  for (std::size_t one = 0; one < bodies.size(); ++one) {
    EXPECT_LT(glm::length(bodies[one].position), 7);
    for (std::size_t other = 0; other < one; ++other)
      EXPECT_GT(glm::distance(bodies[one].position, bodies[other].position), 0.8F);
  }
}

TEST(Crowd, TheLighterGivesWayAndAFlyerPassesOver) {
  std::vector<CrowdBody> bodies{{.mass = 100}, {.position = {0.5F, 0, 0}}, {.position = {0, 2, 0.1F}}};
  Crowd{}.part(bodies);
  EXPECT_GT(bodies[1].motion.x, 10 * glm::length(bodies[0].motion));
  EXPECT_EQ(bodies[2].motion, Vec2{0});
}

}  // namespace
}  // namespace shackle
