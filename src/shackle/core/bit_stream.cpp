#include "shackle/core/bit_stream.hpp"

#include <algorithm>
#include <utility>

#include "shackle/core/assert.hpp"

namespace shackle {
namespace {

constexpr int group_bits = 3;
constexpr std::uint64_t more_follows = 1U << group_bits;

constexpr std::uint64_t low_bits(std::uint64_t value, int count) { return value & ((1ULL << count) - 1); }

}  // namespace

void BitWriter::write_slowly(std::uint64_t value, int count) {
  constexpr std::size_t spare_bytes = 128;
  if (bytes_.size() < bit_count_ / 8 + 2 * sizeof value) bytes_.resize(bit_count_ / 8 + spare_bytes);
  write(value, count / 2);
  write(value >> count / 2, count - count / 2);
}

void BitWriter::write_varying(std::uint64_t value) {
  std::uint64_t groups = 0;
  int count = 0;
  for (; value >= more_follows; value >>= group_bits) {
    groups |= (low_bits(value, group_bits) | more_follows) << count;
    count += group_bits + 1;
    if (count == 64) write(std::exchange(groups, 0), std::exchange(count, 0));
  }
  write(groups | value << count, count + group_bits + 1);
}

void BitWriter::write_signed(std::int64_t value) {
  write_varying((static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63));
}

void BitWriter::rewind(std::size_t bit_count) {
  SHACKLE_ASSERT(bit_count <= bit_count_);
  bit_count_ = bit_count;
  const int used = static_cast<int>(bit_count % 8);
  last_byte_ = used != 0 ? low_bits(bytes_[bit_count / 8], used) : 0;
  if (used != 0) bytes_[bit_count / 8] = static_cast<std::uint8_t>(last_byte_);
}

std::uint64_t BitReader::read_bytewise(int count) {
  if (static_cast<std::size_t>(count) > bits_left()) {
    fail();
    return 0;
  }
  std::uint64_t value = 0;
  for (int done = 0; done < count;) {
    const int used = static_cast<int>(position_ % 8);
    const int taken = std::min(count - done, 8 - used);
    value |= low_bits(std::uint64_t{bytes_[position_ / 8]} >> used, taken) << done;
    done += taken;
    position_ += static_cast<std::size_t>(taken);
  }
  return value;
}

std::uint64_t BitReader::read_varying() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += group_bits) {
    const std::uint64_t group = read(group_bits + 1);
    value |= low_bits(group, group_bits) << shift;
    if ((group & more_follows) == 0) return value;
  }
  fail();
  return 0;
}

std::int64_t BitReader::read_signed() {
  const std::uint64_t folded = read_varying();
  return static_cast<std::int64_t>((folded >> 1) ^ (0 - (folded & 1)));
}

}  // namespace shackle
