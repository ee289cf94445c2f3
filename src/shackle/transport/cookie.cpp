#include "shackle/transport/cookie.hpp"

#include <sodium.h>

#include "shackle/transport/secret.hpp"

namespace shackle {
namespace {

constexpr std::uint32_t cookie_period_ms = 10'000;
/// No ENet datagram of ours starts with 0xFFFF, which would mean "compressed, from no peer".
constexpr std::uint32_t challenge_mark = 0x4B53FFFF;

}  // namespace

CookieJar::CookieJar() {
  static_assert(sizeof secret_ == crypto_shorthash_KEYBYTES);
  start_sodium();
  crypto_shorthash_keygen(secret_.data());
}

std::uint32_t CookieJar::cookie_for(std::uint32_t host, std::uint16_t port, std::uint32_t now_ms) const {
  BitWriter input;
  input.write(host, 32);
  input.write(port, 16);
  input.write(now_ms / cookie_period_ms, 32);
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), input.bytes().data(), input.bytes().size(), secret_.data());
  return static_cast<std::uint32_t>(BitReader{hash}.read(32));
}

bool CookieJar::accepts(std::uint32_t cookie, std::uint32_t host, std::uint16_t port,
                        std::uint32_t now_ms) const {
  return cookie == cookie_for(host, port, now_ms) ||
         cookie == cookie_for(host, port, now_ms - cookie_period_ms);
}

Bytes write_challenge(const Challenge& challenge) {
  BitWriter writer;
  for (const std::uint32_t word : {challenge_mark, challenge.connect_id, challenge.cookie})
    writer.write(word, 32);
  return writer.bytes();
}

std::optional<Challenge> read_challenge(ByteSpan datagram) {
  BitReader reader{datagram};
  if (reader.read(32) != challenge_mark || reader.bits_left() != 64) return std::nullopt;
  Challenge challenge;
  challenge.connect_id = static_cast<std::uint32_t>(reader.read(32));
  challenge.cookie = static_cast<std::uint32_t>(reader.read(32));
  return challenge;
}

}  // namespace shackle
