#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/result.hpp"

namespace shackle {

inline constexpr std::uint16_t default_port = 27960;

/// An IPv4 address or a host name, and a port.
struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;

  std::string text() const { return host + ":" + std::to_string(port); }
  bool operator==(const Address&) const = default;
};

/// Reads "HOST:PORT", or "HOST" for the default port. Looks nothing up.
Result<Address> parse_address(std::string_view text);

/// Where others can reach something that listens at `bound`: itself, or for 0.0.0.0 each of this machine's
/// addresses, with loopback last.
std::vector<Address> addresses_to_share(const Address& bound);

}  // namespace shackle
