#include "shackle/modes/royale/island/island.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "modes/island/island_runs.hpp"
#include "shackle/core/hash.hpp"
#include "shackle/movement/mover.hpp"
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
           {"island.scatter=[{prefab='laboratory', count=2000}]", "island.scatter: expected at most"},
           {"island.scatter=[{prefab='door', count=2000, radius=1}, {prefab='door', count=2000, radius=1}]",
            "doors"},
           {"island.roads[0].through=[[0, 0]]", "expected at least two points"}}) {
    EXPECT_THAT(test::error_of(island_with({setting})), HasSubstr(expected));
  }
}

TEST(Island, IsLandInTheMiddleAndWadeableOutToWallsThatHold) {
  const Level level = must(island_with({"island.seed=7"}));
  const LevelCollision collision{level};
  const Space& space = collision.fixed();
  for (int z = -279; z <= 279; z += 9) {
    for (int x = -279; x <= 279; x += 9) {
      const Vec3 point = at_height(Vec2{x, z}, 60);
      const float ground = 60 - 70 * space.ray(point, point - up * 70.0F, Blocks::movement).fraction;
      const bool inside = std::max(std::abs(point.x), std::abs(point.z)) <= 220;
      ASSERT_GT(ground, *level.sea_level - (inside ? 0 : 0.7F)) << x << ", " << z;
    }
  }
  for (int yaw = 0; yaw < 360; yaw += 15) {
    const Vec3 outwards = forward_of(static_cast<float>(yaw)) * 500.0F;
    EXPECT_TRUE(space.sweep(Body{}.box_at(up * 290.0F, false), outwards)) << yaw;
    EXPECT_TRUE(space.sees(up * 290.0F, up * 290.0F + outwards)) << yaw;
  }
}

TEST(Island, CliffsAndRocksTrapNobody) {
  const LevelCollision collision{must(island_with())};
  const Space& space = collision.fixed();
  const auto gets_away = [&](Mover mover, float yaw) {
    const Vec3 start = mover.position;
    for (int tick = 0; tick < 120 && glm::distance(mover.position, start) < 3; ++tick) {
      step_mover(mover, {.move = {0, 1}, .yaw = yaw, .jump = tick % 30 == 0}, Body{}, {}, space);
    }
    return glm::distance(mover.position, start) >= 3;
  };
  int slides = 0;
  for (int z = -270; z <= 270; z += 7) {
    for (int x = -270; x <= 270; x += 7) {
      Mover mover{.position = landing_at(space, {x, z})};
      step_mover(mover, {}, Body{}, {}, space);
      if (mover.grounded) continue;
      ++slides;
      for (int tick = 0; tick < 150 && !mover.grounded; ++tick) step_mover(mover, {}, Body{}, {}, space);
      const std::array<float, 4> yaws{0, 90, 180, 270};
      EXPECT_TRUE(std::ranges::any_of(yaws, [&](float yaw) { return gets_away(mover, yaw); }))
          << x << ", " << z;
    }
  }
  EXPECT_THAT(slides, testing::AllOf(testing::Gt(50), testing::Lt(500)));
}

// Every floor has loot, and the bake keeps only what can be walked to: a blocked stair or door empties a
// floor.
void expect_every_floor_kept(const Level& draft, const Level& baked) {
  constexpr float neighbourhood_metres = 7;
  for (const LootSpot& candidate : draft.loot_spots) {
    const Box near = Box::around(candidate.centre, {neighbourhood_metres, 0.2F, neighbourhood_metres});
    ASSERT_TRUE(std::ranges::any_of(baked.loot_spots,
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

/// Where a body ends up that follows the mesh's path, with every door open and without jumping.
Vec3 walk(const BakedLevel& baked, Vec3 from, Vec3 to) {
  constexpr int most_ticks = 60 * 60;
  NavQuery nav{baked.nav};
  const NavPath path = nav.path(nav.nearest_connected(from).value(), nav.nearest_connected(to).value());
  Mover mover{.position = from};
  std::size_t corner = 0;
  for (int tick = 0; tick < most_ticks && corner < path.corners.size(); ++tick) {
    const Vec3 ahead = flattened(path.corners[corner].position - mover.position);
    if (glm::length(ahead) < 0.15F) ++corner;
    step_mover(mover, {.move = {0, 1}, .yaw = yaw_of(ahead)}, Body{}, {}, baked.collision.fixed());
  }
  return mover.position;
}

void expect_a_body_to_reach_the_top(const BakedLevel& baked, const Place& place) {
  const NavQuery nav{baked.nav};
  const auto height_there = [&](const LootSpot& spot) {
    return place.area.contains(map_point(spot.centre)) && nav.nearest_connected(spot.centre) ? spot.centre.y
                                                                                             : 0;
  };
  const Vec3 top = std::ranges::max(baked.level.loot_spots, {}, height_there).centre;
  const Vec2 outskirts = place.area.centre - normalized_or(place.area.centre, Vec2{0, 1}) * place.area.radius;
  const Vec3 start = std::ranges::min(baked.level.footholds, {}, [&](Vec3 foothold) {
    return length_squared(map_point(foothold) - outskirts);
  });
  EXPECT_LT(glm::distance(walk(baked, start, top), top), 1) << place.name;
}

// Links only ever add ways: each body still gets wherever it could walk, and gets to and from its own roofs.
void expect_ways_to_loot(const BakedLevel& baked) {
  constexpr std::size_t walkable_stride = 40;
  NavQuery nav{baked.nav};
  const NavPoint home =
      nav.nearest_connected(baked.level.footholds[baked.level.footholds.size() / 2]).value();
  for (const Physique physique : {Physique::light, Physique::medium, Physique::heavy}) {
    for (std::size_t index = 0; index < baked.level.loot_spots.size(); ++index) {
      const Vec3 centre = baked.level.loot_spots[index].centre;
      const auto spot = nav.nearest_in_range(centre, PhysiqueSet::of(physique));
      ASSERT_TRUE(spot || !nav.nearest_connected(centre));
      if (!spot || index % (spot->connected ? walkable_stride : 3) != 0) continue;
      ASSERT_NE(nav.path(home, *spot, {physique}).reach, NavPath::Reach::none) << index;
      ASSERT_NE(nav.path(*spot, home, {physique}).reach, NavPath::Reach::none) << index;
    }
  }
}

// One test, because each is a process of its own and the bake takes seconds.
TEST(Island, BakesToOverTwoThousandSpotsWithEveryPlaceAndFloorInReach) {
  const Level draft = must(island_with());
  const auto baked = must(bake_level(draft, {}, {}));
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
    expect_a_body_to_reach_the_top(*baked, place);
  }
  expect_every_floor_kept(draft, baked->level);
  expect_shallows_lead_ashore(*baked);
  expect_ways_to_loot(*baked);
  test::expect_routes_to_sort_the_bodies(*baked);
  test::expect_free_runners_to_come_back(*baked);
  test::expect_the_edge_of_the_world_to_hold(*baked);
}

}  // namespace
}  // namespace shackle::royale
