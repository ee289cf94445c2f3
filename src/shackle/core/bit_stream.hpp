#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace shackle {

/// A message or a file.
using Bytes = std::vector<std::uint8_t>;
/// Borrowed `Bytes`.
using ByteSpan = std::span<const std::uint8_t>;

/// Packs values into bytes, least significant bit first. Reuse one with `clear` to avoid allocating.
class BitWriter {
 public:
  /// Writes the low `count` bits, up to 64.
  void write(std::uint64_t value, int count) {
    if (count > widest_store || bytes_.size() < bit_count_ / 8 + sizeof value)
      return write_slowly(value, count);
    const std::uint64_t word = last_byte_ | (value & ((1ULL << count) - 1)) << bit_count_ % 8;
    const std::size_t first_byte = bit_count_ / 8;
    bit_count_ += static_cast<std::size_t>(count);
    last_byte_ = word >> (bit_count_ / 8 - first_byte) * 8;
    std::memcpy(&bytes_[first_byte], &word, sizeof word);
  }
  void write_bool(bool value) { write(value ? 1 : 0, 1); }
  /// Short for small numbers: 4 bits up to 7, 8 up to 63, 12 up to 511, and so on.
  void write_varying(std::uint64_t value);
  void write_signed(std::int64_t value);

  std::size_t bit_count() const { return bit_count_; }
  /// Takes back everything after an earlier `bit_count`.
  void rewind(std::size_t bit_count);
  void clear() { rewind(0); }
  const Bytes& bytes() const {
    bytes_.resize((bit_count_ + 7) / 8);
    return bytes_;
  }

 private:
  static_assert(std::endian::native == std::endian::little);
  /// So many bits and those of the last byte fit in one word.
  static constexpr int widest_store = 56;

  void write_slowly(std::uint64_t value, int count);

  mutable Bytes bytes_;          ///< Runs on past the end, until it is asked for.
  std::uint64_t last_byte_ = 0;  ///< As much of it as is written.
  std::size_t bit_count_ = 0;
};

/// Reads what a `BitWriter` wrote, from bytes that nobody vouches for. After a failure it reads zeros, so a
/// caller may read a whole message and ask `failed` once.
class BitReader {
 public:
  explicit BitReader(ByteSpan bytes) : bytes_(bytes) {}

  std::uint64_t read(int count) {
    const std::size_t used = position_ % 8;
    if (failed_ || position_ / 8 >= bytes_.size() || used + static_cast<std::size_t>(count) > 8)
      return read_bytewise(count);
    const unsigned byte = bytes_[position_ / 8];
    position_ += static_cast<std::size_t>(count);
    return byte >> used & ((1U << count) - 1);
  }
  bool read_bool() { return read(1) != 0; }
  std::uint64_t read_varying();
  std::int64_t read_signed();

  std::size_t bits_left() const { return failed_ ? 0 : bytes_.size() * 8 - position_; }
  void fail() { failed_ = true; }
  bool failed() const { return failed_; }

 private:
  std::uint64_t read_bytewise(int count);

  ByteSpan bytes_;
  std::size_t position_ = 0;
  bool failed_ = false;
};

}  // namespace shackle
