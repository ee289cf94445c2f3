#include "shackle/modes/royale/island/island.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/hash.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/nav/nav_query.hpp"
#include "support/results.hpp"

namespace shackle::royale {
namespace {

using test::must;
using ::testing::HasSubstr;

Result<Level> island_with(const std::vector<std::string>& settings = {}) {
  return assemble_island(must(RuleSet::load(must(DataFolders::locate()), "royale", settings)));
}

/// Where a body comes to rest when it is lowered from the sky.
Vec3 landing_at(const Space& space, Vec2 point) {
  const Vec3 start = at_height(point, 60);
  return start - up * (70 * space.sweep(Body{}.box_at(start, false), -up * 70.0F).fraction);
}

TEST(Island, FollowsItsSeed) {
  const std::uint64_t first = hash_of(must(island_with()));
  EXPECT_EQ(hash_of(must(island_with())), first);
  EXPECT_NE(hash_of(must(island_with({"island.seed=2"}))), first);
}

TEST(Island, HasNamedPlacesAndDoorsWithinItsBudgetOfSolids) {
  const Level level = must(island_with());
  EXPECT_GE(level.places.size(), 12);
  EXPECT_GE(level.doors.size(), 100);
  EXPECT_LT(level.solids.size(), 20'000);
}

TEST(Island, MistakesInThePlanNameTheirKey) {
  for (const auto& [setting, expected] : std::vector<std::pair<std::string, std::string>>{
           {"island.places[0].prefab=labratory", "did you mean 'laboratory'?"},
           {"island.roads[1].ground=tar", "island.roads[1].ground: unknown material 'tar'"},
           {"island.places[0].at=[3, 0]", "island.places[0].at: expected multiples of 10"},
           {"island.places[1].at=[0, 10]", "between it and Laboratory"},
           {"island.places[1].at=[900, 0]", "from the middle"},
           {"island.roads[0].through=[[0, 0]]", "expected at least two points"}}) {
    EXPECT_THAT(test::error_of(island_with({setting})), HasSubstr(expected));
  }
}

TEST(Island, IsLandInsideTheBoundaryAndWadeableOutToWallsThatHold) {
  const Level level = must(island_with({"island.seed=7"}));
  const LevelCollision collision{level};
  const Space& space = collision.fixed();
  for (int z = -279; z <= 279; z += 9) {
    for (int x = -279; x <= 279; x += 9) {
      const Vec3 point = at_height(Vec2{x, z}, 60);
      const float ground = 60 - 70 * space.ray(point, point - up * 70.0F, Blocks::movement).fraction;
      const bool inside = std::max(std::abs(point.x), std::abs(point.z)) <= level.boundary[2].x;
      ASSERT_GT(ground, *level.sea_level - (inside ? 0 : 0.7F)) << x << ", " << z;
    }
  }
  for (int yaw = 0; yaw < 360; yaw += 15) {
    const Vec3 outwards = forward_of(static_cast<float>(yaw)) * 500.0F;
    EXPECT_TRUE(space.sweep(Body{}.box_at(up * 290.0F, false), outwards)) << yaw;
    EXPECT_TRUE(space.sees(up * 290.0F, up * 290.0F + outwards)) << yaw;
  }
}

// Every floor has loot, and the bake keeps only what can be walked to: a blocked stair or door empties a
// floor.
void expect_every_floor_kept(const Level& draft, const Level& baked) {
  constexpr float neighbourhood_metres = 7;
  for (const LootSpot& candidate : draft.loot_spots) {
    const Box near = Box::around(candidate.centre, {neighbourhood_metres, 0.2F, neighbourhood_metres});
    EXPECT_TRUE(std::ranges::any_of(baked.loot_spots,
                                    [&](const LootSpot& kept) { return near.contains(kept.centre); }))
        << fmt::format("nothing is left near {}, {}, {}", candidate.centre.x, candidate.centre.y,
                       candidate.centre.z);
  }
}

void expect_shallows_lead_ashore(const BakedLevel& baked) {
  const NavQuery nav{baked.nav};
  for (int along = -279; along <= 279; along += 31) {
    for (const Vec2 point : {Vec2{along, -279}, Vec2{along, 279}, Vec2{-279, along}, Vec2{279, along}}) {
      EXPECT_TRUE(nav.nearest_connected(landing_at(baked.collision.fixed(), point), {2, 1, 2}))
          << point.x << ", " << point.y;
    }
  }
}

// One test, because each is a process of its own and the bake takes seconds.
TEST(Island, BakesToOverTwoThousandSpotsWithEveryPlaceAndFloorInReach) {
  const Level draft = must(island_with());
  const auto baked = must(bake_level(draft, Body{}, {}));
  const std::vector<LootSpot>& spots = baked->level.loot_spots;
  EXPECT_GT(spots.size(), 2000);
  EXPECT_GT(spots.size(), draft.loot_spots.size() * 9 / 10);

  const auto roofed = [&](const LootSpot& spot) {
    return !baked->collision.fixed().sees(spot.centre + up, spot.centre + up * 12.0F);
  };
  EXPECT_GT(std::ranges::count_if(spots, roofed), std::ssize(spots) * 3 / 4);
  for (const Place& place : draft.places) {
    const auto there = [&](const LootSpot& spot) { return place.area.contains(map_point(spot.centre)); };
    EXPECT_GE(std::ranges::count_if(spots, there), 30) << place.name;
  }
  expect_every_floor_kept(draft, baked->level);
  expect_shallows_lead_ashore(*baked);
}

}  // namespace
}  // namespace shackle::royale
