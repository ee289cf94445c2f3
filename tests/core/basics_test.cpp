#include <cmath>
#include <cstdlib>
#include <numbers>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/pool.hpp"
#include "shackle/core/random.hpp"
#include "shackle/core/shapes.hpp"
#include "shackle/core/sip_hash.hpp"

namespace shackle {
namespace {

TEST(Maths, TrigonometryAgreesWithTheStandardLibrary) {
  for (int tenth = -7200; tenth <= 7200; tenth += 7) {
    const float angle = static_cast<float>(tenth) / 10;
    const double radians = angle * std::numbers::pi / 180;
    ASSERT_NEAR(sin_degrees(angle), std::sin(radians), 1e-7);
    ASSERT_NEAR(cos_degrees(angle), std::cos(radians), 1e-7);
    ASSERT_NEAR(wrap_degrees(atan2_degrees(sin_degrees(angle), cos_degrees(angle)) - angle), 0, 1e-4);
  }
}

TEST(Maths, YawAndPitchFollowTheConventions) {
  EXPECT_LT(glm::distance(forward_of(0), Vec3{0, 0, -1}), 1e-7F);
  EXPECT_LT(glm::distance(forward_of(90), Vec3{-1, 0, 0}), 1e-7F);
  EXPECT_GT(direction_of(0, 30).y, 0);
  const Transform frame{{1, 2, 3}, rotation_of(40, -25, 10)};
  const Vec3 ahead = frame.rotation * Vec3{0, 0, -1};
  EXPECT_NEAR(yaw_of(ahead), 40, 1e-4);
  EXPECT_NEAR(pitch_of(ahead), -25, 1e-4);
  EXPECT_LT(glm::distance(frame.to_local(frame.to_world(Vec3{4, 5, 6})), Vec3{4, 5, 6}), 1e-5F);
}

TEST(Random, StreamsRepeatAndDiffer) {
  EXPECT_EQ(Random(1, "loot").next(), Random(1, "loot").next());
  EXPECT_NE(Random(1, "loot").next(), Random(1, "zone").next());
  EXPECT_NE(Random(1, "loot", 0).next(), Random(1, "loot", 1).next());
  EXPECT_NE(Random(1, "loot").next(), Random(2, "loot").next());
}

TEST(SipHash, GivesThePublishedValues) {
  constexpr std::array<std::uint64_t, 2> key{0x0706050403020100, 0x0f0e0d0c0b0a0908};
  EXPECT_EQ(sip_hash(key, {}), 0x726fdb47dd0e0e31U);
  EXPECT_EQ(sip_hash(key, std::span{key}.first(1)), 0x93f5f5799a932462U);
}

TEST(Random, WeightedChoiceFitsItsWeightsAndNeverTakesAZero) {
  Random random{1};
  const std::array<float, 5> weights{0, 1, 0, 3, 0};
  std::array<int, 5> counts{};
  for (int draw = 0; draw < 20000; ++draw)
    ++counts[random.weighted(weights, [](float weight) { return weight; })];
  EXPECT_NEAR(counts[1], 5000, 250);
  EXPECT_EQ(counts[1] + counts[3], 20000);
}

TEST(Pool, AStaleHandleNeverNamesWhatTookItsSlot) {
  Pool<int> pool{2};
  const auto first = pool.add(1);
  const auto second = pool.add(2);
  EXPECT_FALSE(pool.add(3));
  pool.remove(first);
  const auto third = pool.add(3);
  pool.remove(first);
  EXPECT_EQ(third.index, first.index);
  EXPECT_EQ(pool.find(first), nullptr);
  EXPECT_EQ(pool.find({}), nullptr);
  EXPECT_EQ(*pool.find(second) + *pool.find(third), 5);
}

TEST(BitStream, ReadsBackAnyNumbers) {
  const auto property = [](const std::vector<std::int64_t>& numbers) {
    BitWriter writer;
    for (const std::int64_t number : numbers) {
      writer.write_signed(number);
      const std::size_t mark = writer.bit_count();
      writer.write(~0ULL, 13);
      writer.rewind(mark);
    }
    BitReader reader{writer.bytes()};
    const bool same =
        std::ranges::all_of(numbers, [&](std::int64_t number) { return reader.read_signed() == number; });
    reader.read(8);
    return same && reader.failed();
  };
  setenv("RC_PARAMS", "seed=1", 0);
  EXPECT_TRUE(rc::check(property));
}

}  // namespace
}  // namespace shackle
