#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shackle/core/result.hpp"

namespace shackle {

/// A block of IP addresses, of either family.
class Network {
 public:
  /// Reads an address, or a block such as "203.0.113.0/24". An IPv6 address alone stands for its /64, as in
  /// `household_of`.
  static Result<Network> parse(std::string_view text);
  /// The household of a link's peer name. None if that is no IP address.
  static std::optional<Network> of_peer(std::string_view peer);

  bool holds(const Network& other) const;
  /// In the one form that equal blocks share.
  std::string text() const;

  bool operator==(const Network&) const = default;

 private:
  using Address = std::array<std::uint8_t, 16>;

  Network(const Address& address, int bits);

  Address first_{};  ///< An IPv4 address is kept as ::ffff:a.b.c.d.
  int bits_ = 0;
};

/// Whether a link's peer is this machine, by loopback or in memory.
bool is_local_peer(std::string_view peer);

}  // namespace shackle
