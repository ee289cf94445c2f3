#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/result.hpp"
#include "shackle/net/default_port.hpp"

namespace shackle {

/// An IP address or a host name, and a port.
struct Address {
  std::string host = "127.0.0.1";  ///< An IPv6 address has no brackets here.
  std::uint16_t port = default_port;

  bool is_ipv6() const { return host.find(':') != std::string::npos; }
  std::string text() const { return (is_ipv6() ? "[" + host + "]" : host) + ":" + std::to_string(port); }
  bool operator==(const Address&) const = default;
};

/// Reads "HOST:PORT", "[IPv6]:PORT", or a host alone for the `usual_port`. Looks nothing up.
Result<Address> parse_address(std::string_view text, std::uint16_t usual_port = default_port);

/// A server as a player names it: by its address, or by the link to its page.
struct ServerAddress {
  Address address;
  std::string path = "/";  ///< Of the page. It starts and ends with a slash.
  bool tls = false;
  bool tcp_only = false;

  /// The address, and the path if there is one: several servers may share a proxy's address.
  std::string text() const { return address.text() + (path == "/" ? "" : path); }
  bool operator==(const ServerAddress&) const = default;
};

/// Reads an address, or "http[s]://HOST[:PORT][/PATH]" with any query ignored. A link with a path or with no
/// port is taken to lead through a proxy, and so is for TCP only.
Result<ServerAddress> parse_server_address(std::string_view text);

/// Where others can reach something that listens at `bound`: itself, or for 0.0.0.0 each of this machine's
/// IPv4 addresses, with loopback last.
std::vector<Address> addresses_to_share(const Address& bound);

/// Explains a failed `bind` to a host. `protocol` is "UDP" or "TCP".
Error cannot_listen(std::string_view protocol, const Address& address, int error_number);

}  // namespace shackle
