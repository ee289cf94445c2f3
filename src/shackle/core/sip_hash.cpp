#include "shackle/core/sip_hash.hpp"

#include <bit>

namespace shackle {

std::uint64_t sip_hash(std::array<std::uint64_t, 2> key, std::span<const std::uint64_t> words) {
  std::uint64_t a = key[0] ^ 0x736f6d6570736575ULL;
  std::uint64_t b = key[1] ^ 0x646f72616e646f6dULL;
  std::uint64_t c = key[0] ^ 0x6c7967656e657261ULL;
  std::uint64_t d = key[1] ^ 0x7465646279746573ULL;
  const auto stir = [&](int rounds) {
    for (; rounds > 0; --rounds) {
      a += b;
      c += d;
      b = std::rotl(b, 13) ^ a;
      d = std::rotl(d, 16) ^ c;
      a = std::rotl(a, 32) + d;
      c += b;
      b = std::rotl(b, 17) ^ c;
      d = std::rotl(d, 21) ^ a;
      c = std::rotl(c, 32);
    }
  };
  const auto absorb = [&](std::uint64_t word) {
    d ^= word;
    stir(2);
    a ^= word;
  };
  for (const std::uint64_t word : words) absorb(word);
  absorb(std::uint64_t{words.size_bytes()} << 56);
  c ^= 0xFF;
  stir(4);
  return a ^ b ^ c ^ d;
}

}  // namespace shackle
