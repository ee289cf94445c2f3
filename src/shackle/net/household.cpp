#include "shackle/net/household.hpp"

#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace shackle {

std::string household_of(std::string_view peer) {
  if (!peer.starts_with('[')) return std::string{peer.substr(0, peer.rfind(':'))};
  // A link-local address names its interface after a '%'.
  std::string text{peer.substr(1, peer.find_first_of("%]") - 1)};
  std::array<unsigned char, 16> bytes{};
  if (inet_pton(AF_INET6, text.c_str(), bytes.data()) != 1) return text;

  constexpr std::array<unsigned char, 12> holds_ipv4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
  if (std::equal(holds_ipv4.begin(), holds_ipv4.end(), bytes.begin()))
    return fmt::to_string(fmt::join(bytes.begin() + holds_ipv4.size(), bytes.end(), "."));
  return fmt::format("{:02x}/64", fmt::join(bytes.begin(), bytes.begin() + 8, ""));
}

}  // namespace shackle
