#include <gmock/gmock.h>

#include "drawing.hpp"
#include "shackle/level/floor_plan.hpp"

namespace shackle {
namespace {

using test::Drawing;
using test::floor_slab;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;

const Box screen{{-2, 0, -1}, {2, 3, 0}};

bool stops(const Drawing& map, Blocks what) {
  return bool{map.baked().baked.collision.fixed().ray({0, 1, 5}, {0, 1, -5}, what)};
}
float height_of(Vec3 point) { return point.y; }

TEST(MapLevel, OnlyWallsAreWalls) {
  for (const char* texture :
       {"trigger", "common/hint", "*water1", "*lava1", "*teleport", "!water", "liquids/slime", "ORIGIN"})
    EXPECT_FALSE(stops(Drawing{}.wall(floor_slab).wall(screen, texture), Blocks::everything)) << texture;
  for (const char* name :
       {"trigger_once", "trigger_multiple", "func_illusionary", "func_detail_illusionary", "func_water"})
    EXPECT_FALSE(stops(Drawing{}.wall(floor_slab).solid(name, screen), Blocks::everything)) << name;
  EXPECT_FALSE(stops(Drawing{Drawing::brush(screen, "e1u1/blue", "0 0 0 1 1 32 8 0")}.wall(floor_slab),
                     Blocks::everything));

  for (const char* name : {"func_group", "func_detail", "func_detail_wall", "func_wall", "func_unheard_of"})
    EXPECT_TRUE(stops(Drawing{}.wall(floor_slab).solid(name, screen), Blocks::shots)) << name;
  for (const char* texture : {"clip", "sky1"}) {
    EXPECT_TRUE(stops(Drawing{}.wall(floor_slab).wall(screen, texture), Blocks::movement)) << texture;
    EXPECT_FALSE(stops(Drawing{}.wall(floor_slab).wall(screen, texture), Blocks::sight)) << texture;
  }
}

TEST(MapLevel, WhatIsOmittedFromExportOrFromDeathmatchIsLeftOut) {
  Drawing map;
  map.wall(floor_slab).solid("func_wall", screen, "\"spawnflags\" \"2048\"");
  map.solid("func_group", screen, "\"_tb_id\" \"1\"\n\"_tb_layer_omit_from_export\" \"1\"");
  map.solid("func_group", screen, "\"_tb_id\" \"2\"\n\"_tb_layer\" \"1\"")
      .solid("func_detail", screen, "\"_tb_group\" \"2\"");
  EXPECT_FALSE(stops(map, Blocks::everything));
}

TEST(MapLevel, ASealedMapWithNoEntitiesIsPlayedInsideAndNotOnItsRoof) {
  const MapLevel map = Drawing{}.room({{-12, 0, -8}, {12, 4, 8}}).baked();
  const Level& level = map.baked.level;
  EXPECT_GT(level.footholds.size(), 50U);
  EXPECT_THAT(level.footholds, Each(testing::ResultOf(height_of, testing::FloatNear(0, 0.01F))));
  EXPECT_NEAR(static_cast<float>(level.loot_spots.size()), 24 * 16 / 24.0F, 4);
  EXPECT_NEAR(map.square_metres, 24 * 16, 50);
  EXPECT_NEAR(level.boundary[2].x, 13, 2);
  EXPECT_NEAR(FloorPlan{level}.ceiling_over({0, 0}).value_or(0), 2, 0.1F);
  EXPECT_FALSE(FloorPlan{level}.ceiling_over({30, 0}));
}

TEST(MapLevel, EntitiesChooseTheGroundTheSpawnsTheLootAndTheBoundary) {
  Drawing map;
  map.wall({{-10, -1, -10}, {10, 0, 10}}).wall({{30, 9, -15}, {60, 10, 15}});
  map.mark("info_player_deathmatch", {3, 0.75F, 4})
      .mark("info_player_start", {-3, 0.75F, 4})
      .mark("info_player_coop", {0, -30, 0});
  map.mark("weapon_nailgun", {2, 0.5F, 2}).mark("item_health", {10, 0, -10});
  map.solid("func_boundary", {{-10, 0, -10}, {11, 1, 11}});
  const MapLevel baked = map.baked();
  const Level& level = baked.baked.level;
  ASSERT_EQ(level.starts.size(), 2U);
  EXPECT_LT(glm::distance(level.starts[0], {-3, 0, 4}), 0.01F);
  ASSERT_EQ(level.loot_spots.size(), 2U);
  EXPECT_LT(glm::distance(level.loot_spots[0].centre, {2, 0, 2}), 0.01F);
  EXPECT_EQ(level.boundary[2], (Vec2{11, 11}));
  EXPECT_THAT(baked.warnings, Contains(testing::StartsWith("a.map:30: warning: a spawn is blocked")));
}

TEST(MapLevel, ABoxRoundTheMapIsNotWhereItIsPlayed) {
  for (const char* texture : {"sky1", "wall"}) {
    Drawing map;
    map.room({{-6, 0, -6}, {6, 4, 6}})
        .wall({{-40, -9, -40}, {40, -8, 40}}, texture)
        .wall({{-40, 20, -40}, {40, 21, 40}}, texture);
    if (texture == std::string_view{"wall"}) map.mark("info_player_start", {0, 2, 0});
    const MapLevel baked = map.baked();
    EXPECT_THAT(baked.baked.level.footholds, Each(testing::ResultOf(height_of, testing::FloatNear(0, 0.01F))))
        << texture;
    EXPECT_THAT(baked.warnings, testing::IsEmpty());
  }
}

TEST(MapLevel, EachBrushOfATeleporterIsAPadOfItsOwn) {
  Drawing map;
  map.wall(floor_slab).mark("info_teleport_destination", {0, 0, 0}, R"("targetname" "a")");
  map.entities += R"({ "classname" "trigger_teleport" "target" "a" )" +
                  Drawing::brush({{-12, 0, -12}, {-11, 1, -11}}) +
                  Drawing::brush({{11, 0, 11}, {12, 1, 12}}) + Drawing::brush({{0, 30, 0}, {1, 31, 1}}) + "}";
  const MapLevel baked = map.baked();
  EXPECT_EQ(baked.baked.level.teleporters.size(), 3U);
  EXPECT_GT(baked.square_metres, 800);
  EXPECT_THAT(baked.warnings,
              testing::ElementsAre(testing::AllOf(HasSubstr("bots will not take"), HasSubstr("(1 in all)"))));
}

TEST(MapLevel, DoorsSlideAsQuakesDoAndLeavesGoTogether) {
  Drawing map;
  map.wall(floor_slab)
      .solid("func_door", {{-2, 0, 0}, {0, 3, 0.25F}}, "\"angle\" \"180\"")
      .solid("func_door", {{0, 0, 0}, {2, 3, 0.25F}});
  map.solid("func_door", {{6, 0, 0}, {8, 3, 0.25F}}, "\"angle\" \"-1\"\n\"lip\" \"0\"");
  const std::vector<Door> doors = map.baked().baked.level.doors;
  ASSERT_EQ(doors.size(), 3U);
  EXPECT_LT(glm::distance(doors[0].slide, {-1.75F, 0, 0}), 0.001F);
  EXPECT_LT(glm::distance(doors[1].slide, {1.75F, 0, 0}), 0.001F);
  EXPECT_EQ(doors[2].slide, (Vec3{0, 3, 0}));
  EXPECT_EQ(doors[0].gang, doors[1].gang);
  EXPECT_NE(doors[0].gang, doors[2].gang);
}

TEST(MapLevel, LavaHurtsAndNothingIsPlacedInIt) {
  const Box pool{{-5, -0.5F, -5}, {5, 0.4F, 5}};
  const MapLevel map = Drawing{}.wall(floor_slab).wall(pool, "*lava1").baked();
  EXPECT_EQ(map.baked.collision.harm_at({0, 0, 0}, 0), 50);
  EXPECT_EQ(map.baked.collision.harm_at({0, 1, 0}, 0), 0);
  EXPECT_EQ(map.baked.collision.harm_at({8, 0, 0}, 0.1F), 0);
  for (const Vec3 foothold : map.baked.level.footholds) EXPECT_FALSE(pool.contains(foothold));
}

TEST(MapLevel, AMapWithNoFloorSaysSo) {
  EXPECT_THAT(
      test::error_of(bake_map(Drawing{}.wall({{0, 0, 0}, {0.3F, 3, 0.3F}}).text(), "a.map", {}, {}, {})),
      HasSubstr("a.map: the map has no floor"));
}

}  // namespace
}  // namespace shackle
