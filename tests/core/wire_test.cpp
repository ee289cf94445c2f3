#include "shackle/core/wire.hpp"

#include <gtest/gtest.h>

#include "shackle/core/delta.hpp"
#include "shackle/core/hash.hpp"
#include "shackle/core/random.hpp"
#include "shackle/core/shapes.hpp"
#include "support/results.hpp"

namespace shackle {
namespace {

enum class Suit : std::uint8_t { clubs, hearts, spades };
constexpr auto names_of(Suit /*tag*/) { return names("clubs", "hearts", "spades"); }

struct Sample {
  bool flag = false;
  int count = 0;
  std::uint64_t big = 0;
  float exact = 0;
  Vec3 rounded{0};
  Suit suit = Suit::clubs;
  std::string name;
  Id<Sample> other;
  std::optional<Circle> circle;
  FixedVector<int, 3> few;
  EnumArray<Suit, int> scores;
  std::variant<Circle, Plane> shape;

  void prepare(Complaints& complaints) const {
    if (name == "bad") complaints.add("name", "is bad");
  }
  bool operator==(const Sample&) const = default;
  static void fields(auto& field) {
    field("flag", &Sample::flag);
    field("count", &Sample::count, {-5, 100});
    field("big", &Sample::big);
    field("exact", &Sample::exact, {-1000, 1000});
    field("rounded", &Sample::rounded, {-100, 100, 0.01});
    field("suit", &Sample::suit);
    field("name", &Sample::name, at_most(8));
    field("other", &Sample::other);
    field("circle", &Sample::circle);
    field("few", &Sample::few);
    field("scores", &Sample::scores, {0, 9});
    field("shape", &Sample::shape);
  }
};

Sample random_sample(Random& random) {
  Sample sample;
  sample.flag = random.chance(0.5F);
  sample.count = random.between(-5, 100);
  sample.big = std::uint64_t{random.next()} << 32;
  sample.exact = random.uniform(-1000, 1000);
  sample.rounded = at_height(random.in_disc(100), 3);
  sample.suit = static_cast<Suit>(random.below(3));
  sample.name.assign(random.below(9), 'x');
  if (random.chance(0.5F)) sample.other = Id<Sample>{random.below(60000)};
  if (random.chance(0.5F)) sample.circle = Circle{{1, 2}, random.unit()};
  for (std::size_t left = random.below(4); left > 0; --left)
    sample.few.push_back(random.between(-99999, 99999));
  sample.scores[Suit::hearts] = random.between(0, 9);
  if (random.chance(0.5F)) sample.shape = Plane{up, random.unit()};
  quantise(sample);
  return sample;
}

TEST(Wire, ReadsBackWhatWasQuantised) {
  Random random{1};
  for (int round = 0; round < 500; ++round) {
    const Sample sample = random_sample(random);
    const Sample read = test::must(from_bytes<Sample>(to_bytes(sample), "a sample"));
    ASSERT_EQ(read, sample);
    ASSERT_EQ(hash_of(read), hash_of(sample));
  }
}

TEST(Wire, DeltaRebuildsAnyValueFromAnyBase) {
  Random random{2};
  for (int round = 0; round < 500; ++round) {
    const Sample value = random_sample(random);
    Sample base = random_sample(random);
    BitWriter writer;
    write_delta(writer, value, base);
    BitReader reader{writer.bytes()};
    read_delta(reader, base);
    ASSERT_FALSE(reader.failed());
    ASSERT_EQ(base, value);
  }
}

TEST(Wire, AnUnchangedValueCostsOneBitAndASmallMoveFew) {
  const Sample base;
  BitWriter writer;
  write_delta(writer, base, base);
  EXPECT_EQ(writer.bit_count(), 1U);
  Sample moved;
  moved.rounded.x = 0.02F;
  writer.clear();
  write_delta(writer, moved, base);
  EXPECT_LE(writer.bit_count(), 20U);
}

TEST(Wire, RefusesCutOffOverlongAndComplainingValues) {
  Sample sample;
  Bytes bytes = to_bytes(sample);
  bytes.pop_back();
  EXPECT_EQ(test::error_of(from_bytes<Sample>(bytes, "the sample")), "the sample is damaged");
  sample.name = "far too long";
  EXPECT_FALSE(from_bytes<Sample>(to_bytes(sample), "it"));
  sample.name = "bad";
  EXPECT_FALSE(from_bytes<Sample>(to_bytes(sample), "it"));
  sample.name = "";
  sample.exact = std::numeric_limits<float>::quiet_NaN();
  EXPECT_FALSE(from_bytes<Sample>(to_bytes(sample), "it"));
}

TEST(Wire, WhateverSurvivesAFlippedBitIsWithinItsLimits) {
  Random random{3};
  int survivors = 0;
  for (int round = 0; round < 5000; ++round) {
    Bytes bytes = to_bytes(random_sample(random));
    const std::size_t bit = random.below(bytes.size() * 8);
    bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
    const auto read = from_bytes<Sample>(bytes, "it");
    if (!read) continue;
    ++survivors;
    Sample clamped = *read;
    quantise(clamped);
    ASSERT_EQ(clamped, *read);
    ASSERT_LE(std::abs(read->exact), 1000);
    ASSERT_LT(static_cast<int>(read->suit), 3);
  }
  EXPECT_GT(survivors, 0);
}

TEST(Hash, SeesAChangeInAnyField) {
  Sample changed;
  changed.scores[Suit::spades] = 1;
  EXPECT_NE(hash_of(changed), hash_of(Sample{}));
  changed = {};
  changed.rounded.z = 1e-9F;
  EXPECT_NE(hash_of(changed), hash_of(Sample{}));
}

}  // namespace
}  // namespace shackle
