#pragma once

// ENet answers any connect request with several times its size and holds a slot for it, whoever the sender
// claims to be. So a server first answers with a short challenge holding a cookie, keeps nothing, and lets
// ENet see only a request that repeats the cookie, which proves that the sender receives at its address.

#include <array>
#include <optional>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

class CookieJar {
 public:
  /// Draws a fresh secret.
  CookieJar();

  std::uint32_t cookie_for(std::uint32_t host, std::uint16_t port, std::uint32_t now_ms) const;
  /// True for 10 to 20 seconds after `cookie_for`.
  bool accepts(std::uint32_t cookie, std::uint32_t host, std::uint16_t port, std::uint32_t now_ms) const;

 private:
  std::array<unsigned char, 16> secret_{};
};

struct Challenge {
  std::uint32_t connect_id = 0;  ///< From the request, so that a third party cannot forge a challenge.
  std::uint32_t cookie = 0;
};

Bytes write_challenge(const Challenge& challenge);
/// None for any other datagram.
std::optional<Challenge> read_challenge(ByteSpan datagram);

}  // namespace shackle
