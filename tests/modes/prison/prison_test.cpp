#include "shackle/modes/royale/prison/prison.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/hash.hpp"
#include "shackle/gameplay/loot.hpp"
#include "shackle/gameplay/zone.hpp"
#include "shackle/modes/royale/prison/floor_plan.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/nav/survey.hpp"
#include "shackle/tables/files.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::royale {
namespace {

using test::must;
using ::testing::HasSubstr;

constexpr float laboratory_half_width = 28;

RuleSet chained_with(const std::vector<std::string>& settings = {}) {
  return must(RuleSet::load(must(DataFolders::locate()), "chained", settings));
}

Level prison_of_seed(int seed) {
  return must(assemble_prison(chained_with({fmt::format("prison.seed={}", seed)})));
}

float metres_out(Vec3 point) { return std::max(std::abs(point.x), std::abs(point.z)); }

std::string text_of(Vec3 point) { return fmt::format("[{:.1f}, {:.1f}]", point.x, point.z); }

TEST(Prison, FollowsItsSeedWithinItsBudgetOfSolids) {
  const Level level = prison_of_seed(1);
  EXPECT_EQ(hash_of(prison_of_seed(1)), hash_of(level));
  EXPECT_NE(hash_of(prison_of_seed(2)), hash_of(level));
  EXPECT_LT(level.solids.size(), 20'000);
  EXPECT_GE(level.places.size(), 40);
}

TEST(Prison, MistakesInThePlanNameTheirKey) {
  for (const auto& [setting, expected] : std::vector<std::pair<std::string, std::string>>{
           {"prison.plots[1].ward=lab_corne", "did you mean 'lab_corner'?"},
           {"prison.plots[1].area=[-28, -28, -15, -16]", "prison.plots[1].area: expected multiples of 4"},
           {"prison.plots[1].area=[-16, -28, -28, -16]", "prison.plots[1].area: expected x, z of the least"},
           {"prison.plots[1].area=[-28, -28, -12, -12]", "prison.plots[1].area: it overlaps plots[0]"},
           {"prison.plots[0].once=false", "prison.plots[0].area: it overlaps plots[0]"},
           {"prison.plots=[]", "prison.plots: expected at least one plot"},
           {"prison.wards.yard.rooms=[]", "prison.wards.yard.rooms: expected at least one room"},
           {"prison.wards.yard.walls=paper", "prison.wards.yard.walls: unknown wall style 'paper'"},
           {"prison.wards.hall.rooms[0].prefab=cantean", "did you mean 'canteen'?"},
           {"prison.wards.hall.rooms[0].floor=lava", "rooms[0].floor: unknown material 'lava'"},
           {"prison.walls.lab.doorways=[]", "prison.walls.lab.doorways: expected at least one prefab"},
           {"prison.walls.cells.window_chance=1", "prison.walls.cells.windows: expected at least one"},
           {"prison.barrier_height=4", "prison.barrier_height: expected more than roof_height"},
           {"prison.corner_post=surroundings_", "did you mean 'surroundings'?"}}) {
    EXPECT_THAT(test::error_of(assemble_prison(chained_with({setting}))), HasSubstr(expected));
  }
}

TEST(Prison, RefusesAPrefabThatWouldUseUpTheMemory) {
  const test::TempFolder mod;
  std::filesystem::create_directories(mod.path() / "prefabs/prison");
  // Its copies are never there, which keeps the test quick. The budget counts the most that may be.
  mod.write("prefabs/prison/walls.toml",
            "[corner_post]\nparts = [{ use = 'crate', count = [100, 1, 10], step = [1, 0, 1], chance = 0 }]");
  const RuleSet rules = must(RuleSet::load(must(DataFolders::locate(mod.path())), "chained"));
  EXPECT_THAT(test::error_of(assemble_prison(rules)), HasSubstr("prison: expected at most 200000 pieces"));
}

class PrisonSeeds : public testing::TestWithParam<int> {};

TEST_P(PrisonSeeds, EveryCellHasRoomForAPairAndNoSightOfAnother) {
  const Level level = prison_of_seed(GetParam());
  const LevelCollision collision{level};
  const Vec3 eye = up * Body{}.eye_height;
  ASSERT_GE(level.starts.size(), 50);
  for (const Vec3 start : level.starts) {
    EXPECT_GT(metres_out(start), 2 * laboratory_half_width);
    EXPECT_FALSE(collision.fixed().overlaps(Box::around(start + up, {1.2F, 0.95F, 1.2F}))) << text_of(start);
    for (const Vec3 other : level.starts) {
      if (other == start || glm::distance(start, other) > 40) continue;
      EXPECT_TRUE(collision.fixed().ray(start + eye, other + eye, Blocks::sight)) << text_of(start);
    }
  }
}

TEST_P(PrisonSeeds, NoRoomIsADeadEnd) {
  const Level level = prison_of_seed(GetParam());
  const LevelCollision collision{level};
  const auto plan =
      must(chained_with({fmt::format("prison.seed={}", GetParam())}).table<PrisonPlan>("prison"));
  const std::vector<PrisonRoom> rooms = deal_rooms(plan);
  std::vector<Vec2> doorways;
  for (const PrisonWall& wall : walls_of(plan, rooms)) {
    std::ranges::copy_if(wall.panels, std::back_inserter(doorways), [&](Vec2 middle) {
      return !collision.fixed().overlaps(Box::around(at_height(middle, 1), {1, 0.95F, 1}));
    });
  }
  for (const PrisonRoom& room : rooms) {
    EXPECT_GE(std::ranges::count_if(doorways, [&](Vec2 doorway) { return room.area.contains(doorway); }), 2)
        << room.kind->prefab;
  }
}

// With no links in the mesh, since a chained pair cannot count on a climb.
TEST_P(PrisonSeeds, AllStartsAndOpenFloorCanBeWalkedToFromTheHatch) {
  const Level level = prison_of_seed(GetParam());
  const LevelCollision collision{level};
  const NavMesh mesh = must(NavMesh::load(must(bake_nav_tiles(level, {}, {}))));
  const NavQuery nav{mesh};
  EXPECT_TRUE(nav.nearest_connected({0, 0, 0}, Vec3{0.2F}));
  EXPECT_EQ(sound_starts(level, collision, nav, {}), level.starts);
  for (const LootSpot& spot : level.loot_spots) {
    if (collision.fixed().overlaps(Box::around(spot.centre + up, {0.6F, 0.95F, 0.6F}))) continue;
    EXPECT_TRUE(nav.nearest_connected(spot.centre, {0.7F, 0.3F, 0.7F})) << text_of(spot.centre);
  }
}

INSTANTIATE_TEST_SUITE_P(Prison, PrisonSeeds, testing::Values(1, 2, 3));

class BakedPrison : public testing::Test {
 protected:
  RuleSet rules = chained_with();
  std::shared_ptr<const BakedLevel> baked =
      must(bake_level(must(assemble_prison(rules)), {}, cache_folder() / "levels"));
  const Level& level = baked->level;
  NavQuery nav{baked->nav};
};

TEST_F(BakedPrison, HasAcidInTheLaboratoryAndKeepsItOffTheMesh) {
  int wet_points = 0;
  for (int z = -68; z < 68; ++z) {
    for (int x = -68; x < 68; ++x) {
      const Vec3 point{x, 0.05F, z};
      if (!on_harmful_floor(baked->collision, point)) continue;
      ++wet_points;
      EXPECT_LT(metres_out(point), laboratory_half_width);
      EXPECT_FALSE(nav.nearest(point, {0.1F, 0.5F, 0.1F})) << text_of(point);
    }
  }
  EXPECT_GT(wet_points, 50);
}

TEST_F(BakedPrison, HasAboutFourHundredItemsAndMostThicklyInTheMiddle) {
  const auto spots = static_cast<float>(level.loot_spots.size());
  EXPECT_NEAR(spots * must(rules.table<LootSettings>("loot")).spot_chance, 410, 40);
  const auto inner = static_cast<float>(std::ranges::count_if(level.loot_spots, [](const LootSpot& spot) {
    return metres_out(spot.centre) < laboratory_half_width;
  }));
  EXPECT_GT(inner / spots, 1.3F * square(laboratory_half_width / level.boundary[2].x));
}

TEST_F(BakedPrison, TheGasStartsOutsideEveryCellAndEndsOnTheHatch) {
  const auto settings = must(rules.table<ZoneSettings>("zone"));
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    const std::vector<ZoneStage> stages = plan_zone(settings, level.boundary, level.footholds, random);
    for (const Vec3 start : level.starts) EXPECT_TRUE(stages.front().from.contains(map_point(start)));
    EXPECT_LT(glm::length(stages.back().safe.centre), 2) << seed;
  }
}

}  // namespace
}  // namespace shackle::royale
