#include "shackle/core/bit_stream.hpp"

#include <gtest/gtest.h>

#include "shackle/core/random.hpp"

namespace shackle {
namespace {

TEST(BitStream, HoldsJustWhatWasWrittenThroughRewindsAndLooksAtItsBytes) {
  Random random{1};
  BitWriter writer;
  std::vector<bool> bits;
  for (int step = 0; step < 3000; ++step) {
    const int count = random.between(0, 64);
    std::uint64_t value = 0;
    for (int part = 0; part < 4; ++part) value = value << 16 | random.below(1 << 16);
    writer.write(value, count);
    for (int bit = 0; bit < count; ++bit) bits.push_back((value >> bit & 1) != 0);
    if (random.chance(0.1F)) {
      bits.resize(random.below(bits.size() + 1));
      writer.rewind(bits.size());
    }
    if (random.chance(0.7F)) continue;
    Bytes expected((bits.size() + 7) / 8);
    for (std::size_t bit = 0; bit < bits.size(); ++bit)
      expected[bit / 8] |= static_cast<std::uint8_t>(bits[bit] ? 1 << bit % 8 : 0);
    ASSERT_EQ(writer.bytes(), expected) << step;
  }
}

TEST(BitStream, VaryingNumbersOfEveryLengthComeBack) {
  BitWriter writer;
  for (int shift = 0; shift < 64; ++shift) writer.write_varying(~0ULL >> shift);
  BitReader reader{writer.bytes()};
  for (int shift = 0; shift < 64; ++shift) EXPECT_EQ(reader.read_varying(), ~0ULL >> shift);
  EXPECT_LT(reader.bits_left(), 8U);
}

}  // namespace
}  // namespace shackle
