#pragma once

// One direction of one channel, under ChaCha20-Poly1305 with a key of its own. The nonce is a 64-bit count
// of packets, which never wraps; a packet carries only its low 16 bits, which do.

#include <bitset>
#include <optional>

#include "shackle/core/bit_stream.hpp"
#include "shackle/transport/secret.hpp"

namespace shackle {

using CipherKey = Secret<32>;

/// What sealing adds: the count, and a 16-byte tag.
inline constexpr std::size_t seal_bytes = 18;

class Sealer {
 public:
  explicit Sealer(const CipherKey& key) : key_(key) {}

  Bytes seal(ByteSpan plain);

 private:
  CipherKey key_;
  std::uint64_t count_ = 0;
};

/// Which packets have been taken. One that is overtaken by more than `size` others counts as taken.
class ReplayWindow {
 public:
  static constexpr std::size_t size = 256;

  /// The first count with these low bits that is not behind the window.
  std::uint64_t expand(std::uint16_t low_bits) const;
  bool is_fresh(std::uint64_t count) const;
  /// Only for a fresh packet that has verified, or anyone could move the window past the real ones.
  void take(std::uint64_t count);

 private:
  std::uint64_t end_ = 0;    ///< One past the highest taken.
  std::bitset<size> taken_;  ///< Bit n stands for `end_ - 1 - n`.
};

class Opener {
 public:
  struct Opened {
    std::uint64_t count = 0;
    Bytes plain;
  };

  explicit Opener(const CipherKey& key) : key_(key) {}

  /// None, and nothing changes, if the packet is forged, damaged or was opened before.
  std::optional<Opened> open(ByteSpan sealed);

 private:
  CipherKey key_;
  ReplayWindow window_;
};

}  // namespace shackle
