#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace shackle {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

/// Packs values into bytes, least significant bit first. Reuse one with `clear` to avoid allocating.
class BitWriter {
 public:
  /// Writes the low `count` bits, up to 64.
  void write(std::uint64_t value, int count);
  void write_bool(bool value) { write(value ? 1 : 0, 1); }
  /// Short for small numbers: 4 bits up to 7, 8 up to 63, 12 up to 511, and so on.
  void write_varying(std::uint64_t value);
  void write_signed(std::int64_t value);

  std::size_t bit_count() const { return bit_count_; }
  /// Takes back everything after an earlier `bit_count`.
  void rewind(std::size_t bit_count);
  void clear() { rewind(0); }
  const Bytes& bytes() const { return bytes_; }

 private:
  Bytes bytes_;
  std::size_t bit_count_ = 0;
};

/// Reads what a `BitWriter` wrote, from bytes that nobody vouches for. After a failure it reads zeros, so a
/// caller may read a whole message and ask `failed` once.
class BitReader {
 public:
  explicit BitReader(ByteSpan bytes) : bytes_(bytes) {}

  std::uint64_t read(int count);
  bool read_bool() { return read(1) != 0; }
  std::uint64_t read_varying();
  std::int64_t read_signed();

  std::size_t bits_left() const { return failed_ ? 0 : bytes_.size() * 8 - position_; }
  void fail() { failed_ = true; }
  bool failed() const { return failed_; }

 private:
  ByteSpan bytes_;
  std::size_t position_ = 0;
  bool failed_ = false;
};

}  // namespace shackle
