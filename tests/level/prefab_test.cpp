#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/hash.hpp"
#include "shackle/level/level_space.hpp"
#include "shackle/level/prefab_library.hpp"
#include "shackle/tables/node.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

using test::error_of;
using test::must;
using ::testing::AllOf;
using ::testing::HasSubstr;

Catalogue<Material> three_materials() {
  Catalogue<Material> materials;
  for (const char* name : {"stone", "wood", "steel"}) materials.add(name, {});
  return materials;
}

Result<PrefabLibrary> library_of(std::string_view toml) {
  Node files;
  files.children.push_back(must(parse_toml(toml, "test.toml")));
  return PrefabLibrary::read(files, three_materials());
}

/// A level of the prefab `main`.
Level built(std::string_view toml, std::uint64_t seed = 1) {
  const PrefabLibrary library = must(library_of(toml));
  Level level;
  level.materials = three_materials();
  Random random{seed};
  library.place(library.prefabs().find("main"), {}, random, level);
  return level;
}

std::string main_of(std::string_view parts) {
  return fmt::format("[main]\nof = 'stone'\nparts = [{}]\n", parts);
}

/// The height of the highest solid over a map point, or -1 for none.
float top_at(const Level& level, float x, float z) {
  return 19 - 20 * LevelCollision{level}.fixed().ray({x, 19, z}, {x, -1, z}, Blocks::movement).fraction;
}

bool solid_at(const Level& level, Vec3 point) {
  return LevelCollision{level}.fixed().overlaps(Box::around(point, Vec3{0.01F}));
}

TEST(Prefab, RampsRiseTheWayTheySay) {
  for (const auto& [rises, towards] :
       {std::pair{"north", Vec2{0, -1}}, {"south", {0, 1}}, {"west", {-1, 0}}, {"east", {1, 0}}}) {
    const Level level = built(main_of(fmt::format("{{ ramp = [-2, 0, -2, 2, 2, 2], rises = '{}' }}", rises)));
    EXPECT_NEAR(top_at(level, towards.x, towards.y), 1.5F, 0.01F) << rises;
    EXPECT_NEAR(top_at(level, -towards.x, -towards.y), 0.5F, 0.01F) << rises;
  }
}

TEST(Prefab, EachCopyOfAStartIsPlacedAndTurned) {
  const Level level =
      built(main_of("{ start = [0, -2], at = [1, 3, 0], yaw = 90, count = [1, 1, 2], step = [0, 0, 5] }"));
  ASSERT_EQ(level.starts.size(), 2U);
  EXPECT_LT(glm::distance(level.starts[0], Vec3{-1, 3, 0}), 0.001F);
  EXPECT_LT(glm::distance(level.starts[1], Vec3{-1, 3, 5}), 0.001F);
}

TEST(Prefab, StairsReachTheirTopInLowSteps) {
  const Level level = built(main_of("{ stairs = [0, 0, 0, 7, 2, 2], rises = 'east', thickness = 0.4 }"));
  float below = 0;
  for (int step = 0; step < 7; ++step) {
    const float top = top_at(level, static_cast<float>(step) + 0.5F, 1);
    EXPECT_THAT(top - below, AllOf(testing::Gt(0.2F), testing::Le(0.3F)));
    below = top;
  }
  EXPECT_NEAR(below, 2, 0.01F);
  EXPECT_FALSE(solid_at(level, {6.5F, 1, 1}));
}

TEST(Prefab, GablesPrismsBeamsAndHullsHaveTheirShapes) {
  const Level gable = built(main_of("{ gable = [-4, 0, -2, 4, 2, 2] }"));
  EXPECT_NEAR(top_at(gable, 3, 0), 2, 0.01F);
  EXPECT_NEAR(top_at(gable, 3, -1), 1, 0.01F);
  const Level pyramid = built(main_of("{ prism = [-4, 0, -2, 4, 6, 2], sides = 4, taper = 0 }"));
  EXPECT_NEAR(top_at(pyramid, 2, 0), 3, 0.01F);
  EXPECT_NEAR(top_at(pyramid, 0, 1), 3, 0.01F);
  const Level beam = built(main_of("{ beam = [0, 0, 0, 4, 4, 0], thickness = 0.5 }"));
  EXPECT_TRUE(solid_at(beam, {3, 3, 0.2F}));
  EXPECT_FALSE(solid_at(beam, {3, 2.5F, 0}));
  const Level hull = built(main_of("{ hull = [[0, 0, 0], [4, 0, 0], [0, 4, 0], [0, 0, 4]] }"));
  EXPECT_NEAR(top_at(hull, 1, 1), 2, 0.01F);
}

TEST(Prefab, CutsLeaveTheRestOfABoxWithoutOverlaps) {
  const std::array cuts{Box{{1, 1, -1}, {3, 3, 9}}, Box{{2, 2, 2}, {9, 9, 9}}};
  float volume = 0;
  for (const Box& piece : box_without({{0, 0, 0}, {4, 4, 4}}, cuts)) {
    volume += piece.size().x * piece.size().y * piece.size().z;
  }
  EXPECT_FLOAT_EQ(volume, 64 - 16 - 8 + 2);
}

TEST(Prefab, HolesOpenAWallAndTheirFittingsFaceOut) {
  const Level level =
      built(main_of("{ room = [-5, 0, -5, 5, 3, 5], west = { window = [2] }, north = { window = [-1] } }") +
            "[window]\nhole = [2, 1, 2]\nparts = [{ loot = [0, 1, 0, 1] }]");
  EXPECT_FALSE(solid_at(level, {-4.85F, 1.5F, 2}));
  EXPECT_TRUE(solid_at(level, {-4.85F, 0.9F, 2}));
  EXPECT_TRUE(solid_at(level, {-4.85F, 1.5F, 3.1F}));
  EXPECT_TRUE(solid_at(level, {4.85F, 1.5F, 2}));
  ASSERT_EQ(level.loot_spots.size(), 2);
  EXPECT_LT(glm::distance(level.loot_spots[0].centre, {-1, 0, -5.85F}), 0.001F);
  EXPECT_LT(glm::distance(level.loot_spots[1].centre, {-5.85F, 0, 2}), 0.001F);
}

TEST(Prefab, NestedCopiesAreMovedTurnedAndScaled) {
  const Level level = built(
      main_of("{ use = 'row', at = [10, 0, 0], yaw = 90, scale = 2 }") +
      "[row]\nparts = [{ box = [0, 0, 0, 1, 1, 1], of = 'wood', count = [3, 1, 1], step = [2, 0, 0] }]");
  EXPECT_EQ(level.solids.size(), 3);
  EXPECT_NEAR(top_at(level, 11, -9), 2, 0.01F);
  EXPECT_NEAR(top_at(level, 11, -7), -1, 0.01F);
}

TEST(Prefab, SwapsApplyFromTheInsideOutAndOnlyToTheirPart) {
  const Level level =
      built(main_of("{ use = 'inner', swap = { wood = ['steel'] } }, { use = 'inner' }") +
            "[inner]\nparts = [{ box = [0, 0, 0, 1, 1, 1], of = 'stone', swap = { stone = ['wood'] } }]");
  ASSERT_EQ(level.solids.size(), 2);
  EXPECT_EQ(level.materials.name(level.solids[0].material), "steel");
  EXPECT_EQ(level.materials.name(level.solids[1].material), "wood");
}

TEST(Prefab, ADoorKeepsItsOwnSolidsAndSlidesTheWayItIsTurned) {
  const Level level =
      built(main_of("{ use = 'leaf', yaw = 90 }, { box = [0, 0, 0, 1, 1, 1], trim = true }") +
            "[leaf]\nslide = [2, 0, 0]\nparts = [{ box = [0, 0, 0, 2, 2, 0.1], of = 'wood' }]");
  ASSERT_EQ(level.doors.size(), 1);
  EXPECT_EQ(level.doors[0].solids.size(), 1);
  EXPECT_LT(glm::distance(level.doors[0].slide, {0, 0, -2}), 0.001F);
  ASSERT_EQ(level.solids.size(), 1);
  EXPECT_TRUE(level.solids[0].trim);
}

TEST(Prefab, LootFillsItsAreaFromTheMiddle) {
  const Level level = built(main_of("{ loot = [0, 0, 5, 1], spacing = 2, at = [0, 3, 0] }"));
  ASSERT_EQ(level.loot_spots.size(), 3);
  EXPECT_EQ(level.loot_spots.front().centre, Vec3(0.5F, 3, 0.5F));
  EXPECT_EQ(level.loot_spots.back().centre, Vec3(4.5F, 3, 0.5F));
}

TEST(Prefab, ChanceFollowsTheSeed) {
  const std::string toml = main_of(
      "{ box = [0, 0, 0, 1, 1, 1], count = [20, 1, 20], step = [2, 0, 2], chance = 0.25, spin = 45 }");
  EXPECT_NEAR(static_cast<double>(built(toml).solids.size()), 100, 30);
  EXPECT_EQ(hash_of(built(toml, 1)), hash_of(built(toml, 1)));
  EXPECT_NE(hash_of(built(toml, 1)), hash_of(built(toml, 2)));
}

TEST(Prefab, MistakesNameTheirFileLineAndKey) {
  const std::string gap = "[gap]\nhole = [2, 0, 2]\n[plain]\n";
  for (const auto& [part, expected] : std::vector<std::pair<std::string, std::string>>{
           {"{ use = 'plian' }", "use: unknown prefab 'plian'; did you mean 'plain'?"},
           {"{ box = [0, 0, 0, 1, 1, 1], of = 'wod' }", "of: unknown material 'wod'; did you mean 'wood'?"},
           {"{ use = 'plain', swap = { wood = ['gold'] } }", "swap: unknown material 'gold'"},
           {"{ use = 'plain', swap = { wood = [] } }", "swap: expected at least one material"},
           {"{ use = 'plain', count = [2, 1, 1] }", "count: expected a step"},
           {"{ box = [1, 0, 0, 0, 1, 1] }", "box: expected x, y, z of the least corner"},
           {"{ hull = [[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]] }", "hull: expected points that enclose"},
           {"{ use = 'plain', box = [0, 0, 0, 1, 1, 1] }", "expected exactly one of"},
           {"{ wall = [0, 0, 0, 9, 3, 1], holes = { gap = [8.5] } }",
            "the hole at 8.5 reaches outside its wall"},
           {"{ wall = [0, 0, 0, 9, 3, 1], holes = { plain = [4] } }",
            "expected a prefab that has the key 'hole'"}}) {
    EXPECT_THAT(error_of(library_of(main_of(part) + gap)),
                AllOf(HasSubstr("test.toml:3: main.parts[0]"), HasSubstr(expected)));
  }
  EXPECT_THAT(error_of(library_of("[a]\nparts = [{ box = [0, 0, 0, 1, 1, 1] }]")),
              HasSubstr("expected a material"));
}

TEST(Prefab, ACircleOfUsesIsSpeltOut) {
  EXPECT_THAT(error_of(library_of("a.parts = [{ use = 'b' }]\nb.parts = [{ one_of = ['c', 'a'] }]\nc = {}")),
              HasSubstr("in a circle: a > b > a"));
}

TEST(Prefab, TwoFilesCannotUseOneName) {
  Node files;
  for (const char* file : {"first.toml", "second.toml"})
    files.children.push_back(must(parse_toml("[hut]", file)));
  EXPECT_THAT(error_of(PrefabLibrary::read(files, {})),
              AllOf(HasSubstr("second.toml:1"), HasSubstr("at first.toml:1")));
}

TEST(Prefab, WhatIsTooBigTooDeepOrADoorInADoorIsRefused) {
  EXPECT_THAT(
      error_of(library_of("a.parts = [{ use = 'b', count = [100, 100, 100], step = [1, 1, 1] }]\nb = {}")),
      HasSubstr("'a' comes to more than 100000 pieces"));
  EXPECT_THAT(error_of(library_of("a = { slide = [1, 0, 0], parts = [{ use = 'b' }] }\nb.slide = [1, 0, 0]")),
              HasSubstr("'a' is a door with a door in it"));
  EXPECT_THAT(
      error_of(library_of(main_of("{ box = [0, 0, 0, 1, 1, 1], count = [33, 1, 1], step = [1, 0, 0] }") +
                          "slide = [1, 0, 0]")),
      HasSubstr("is a door of more than 32 pieces"));
  std::string chain = "p1 = {}\n";
  const auto deepen = [&](int depth) {
    chain += fmt::format("p{}.parts = [{{ use = 'p{}' }}]\n", depth, depth - 1);
  };
  for (int depth = 2; depth <= PrefabLibrary::deepest_nesting; ++depth) deepen(depth);
  EXPECT_TRUE(library_of(chain));
  deepen(PrefabLibrary::deepest_nesting + 1);
  EXPECT_THAT(error_of(library_of(chain)), HasSubstr("nested more than 16 deep"));
}

}  // namespace
}  // namespace shackle
