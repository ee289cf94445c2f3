#include "shackle/nav/baked_level.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/hash.hpp"
#include "shackle/nav/bake_cache.hpp"
#include "shackle/nav/nav_query.hpp"
#include "shackle/tables/files.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"
#include "support/temp_folder.hpp"

namespace shackle {
namespace {

namespace fs = std::filesystem;

struct Baking {
  std::uint64_t level_hash = 0;
  bool did_the_work = false;
};

Baking bake_yard(const fs::path& cache, const Body& body = {}) {
  test::Sketch sketch;
  sketch.level.loot_spots = {{{3, 0, 3}}, {{3, 2, 3}}};
  Baking baking;
  float last = 0;
  const auto watch = [&](std::string_view doing, float fraction) {
    baking.did_the_work = baking.did_the_work || doing == "Mapping the ground";
    EXPECT_GE(fraction, last);
    last = fraction;
  };
  baking.level_hash = hash_of(test::must(bake_level(sketch.level, {body}, cache, watch))->level);
  EXPECT_EQ(last, 1);
  return baking;
}

TEST(BakeLevel, KeepsOnlySoundLootSpots) {
  test::Sketch sketch;
  sketch.box({4, 0, 4}, {8, 4, 8});
  sketch.box({-6.05F, 0, 6.35F}, {-5.95F, 1, 6.45F});
  sketch.door({-8, 0, -6}, {-6, 2, -5.9F}, {3, 0, 0});
  sketch.level.loot_spots = {
      {{0, 0, 0}, {2, 1}, 30},
      {{6, 0, 6}},      // inside a block
      {{3.8F, 0, 6}},   // partly in it
      {{6, 4, 6}},      // on its roof, with no way up
      {{0, 0.3F, 5}},   // in the air
      {{11.8F, 0, 0}},  // over the edge
      {{-6, 0, 6}},     // around a thin post
      {{-4, 0, -6}},    // where a door slides to
  };
  const auto baked = test::must(bake_level(sketch.level, {}, {}));
  ASSERT_EQ(baked->level.loot_spots.size(), 1U);
  EXPECT_EQ(baked->level.loot_spots[0].yaw, 30);
}

TEST(BakeLevel, PutsFootholdsOnlyOnOpenMainGround) {
  test::Sketch sketch;
  sketch.box({0, 3, 0}, {12, 3.2F, 12});
  const auto baked = test::must(bake_level(sketch.level, {}, {}));
  EXPECT_EQ(baked->level.footholds.size(), 27U);
  for (const Vec3 foothold : baked->level.footholds) {
    EXPECT_NEAR(foothold.y, 0, 0.01F);
    EXPECT_FALSE(foothold.x > 0 && foothold.z > 0);
  }
}

TEST(BakeLevel, PutsNoFootholdsUnderWater) {
  test::Sketch sketch;
  sketch.level.sea_level = 0.5F;
  EXPECT_THAT(test::must(bake_level(sketch.level, {}, {}))->level.footholds, testing::IsEmpty());
}

TEST(BakeLevel, KeepsOnlyStartsOnTheMainGround) {
  test::Sketch sketch;
  sketch.box({2, 0, 2}, {8, 4, 8});
  sketch.level.starts = {{5, 0, 5}, {5, 4, 5}, {-5, 0, -5}, {-5, 2, 5}};
  EXPECT_THAT(test::must(bake_level(sketch.level, {}, {}))->level.starts,
              testing::ElementsAre(Vec3{-5, 0, -5}));
}

TEST(BakeLevel, KeepsEverythingOffAHarmfulFloorThatIsAlmostFlush) {
  test::Sketch sketch;
  sketch.box({0, 0, 0}, {8, 0.02F, 8});
  sketch.level.solids.back().material = sketch.level.materials.add("acid", {.damage_per_second = 25});
  sketch.level.loot_spots = {{{-0.4F, 0, 4}}, {{-4, 0, 4}}};
  sketch.level.starts = {{4, 0.02F, 4}};
  const auto baked = test::must(bake_level(sketch.level, {}, {}));
  EXPECT_FALSE(NavQuery{baked->nav}.nearest({4, 0, 4}, {3.9F, 1, 3.9F}));
  EXPECT_EQ(baked->level.footholds.size(), 32U);
  EXPECT_EQ(baked->level.loot_spots.size(), 1U);
  EXPECT_THAT(baked->level.starts, testing::IsEmpty());
}

TEST(BakeLevel, ReusesABakeOfTheSameContent) {
  const test::TempFolder cache;
  const Baking first = bake_yard(cache.path());
  const Baking second = bake_yard(cache.path());
  EXPECT_TRUE(first.did_the_work);
  EXPECT_FALSE(second.did_the_work);
  EXPECT_EQ(first.level_hash, second.level_hash);
  EXPECT_TRUE(bake_yard(cache.path(), {.width = 0.8F}).did_the_work);
}

TEST(BakeLevel, BakesAgainOverADamagedEntry) {
  const test::TempFolder cache;
  const Baking first = bake_yard(cache.path());
  const fs::path entry = fs::directory_iterator { cache.path() } -> path();
  std::string flipped = test::must(read_file(entry, BakeCache::largest_entry_bytes));
  flipped[flipped.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, flipped.substr(0, 40), std::string{}}) {
    cache.write(entry.filename(), damaged);
    const Baking again = bake_yard(cache.path());
    EXPECT_TRUE(again.did_the_work);
    EXPECT_EQ(again.level_hash, first.level_hash);
  }
  EXPECT_FALSE(bake_yard(cache.path()).did_the_work);
}

TEST(BakeLevel, WorksWithACacheThatCannotBeWritten) {
  const test::TempFolder folder;
  EXPECT_EQ(bake_yard(folder.write("a_file", "") / "cache").level_hash, bake_yard({}).level_hash);
}

TEST(BakeCache, DropsTheEntryThatWentUnusedLongest) {
  const test::TempFolder folder;
  const fs::path bystander = folder.write("notes.txt", "");
  const BakeCache cache{folder.path()};
  const Bytes contents{1, 2, 3};
  const auto age_all = [&] {
    for (const auto& entry : fs::directory_iterator{folder.path()}) {
      fs::last_write_time(entry, entry.last_write_time() - std::chrono::hours{1});
    }
  };
  for (std::uint64_t key = 0; key < BakeCache::most_entries; ++key) {
    cache.store(key, contents);
    age_all();
  }
  ASSERT_EQ(cache.find(0), contents);
  cache.store(BakeCache::most_entries, contents);
  EXPECT_TRUE(cache.find(0));
  EXPECT_FALSE(cache.find(1));
  EXPECT_TRUE(cache.find(2));
  EXPECT_TRUE(fs::exists(bystander));
}

}  // namespace
}  // namespace shackle
