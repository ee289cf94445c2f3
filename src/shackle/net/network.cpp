#include "shackle/net/network.hpp"

#include <algorithm>
#include <charconv>

#include <arpa/inet.h>
#include <fmt/format.h>

namespace shackle {
namespace {

constexpr std::array<std::uint8_t, 12> ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int ipv4_prefix_bits = 96;
constexpr int household_bits = 64;
constexpr int all_bits = 128;

bool is_ipv4(const std::array<std::uint8_t, 16>& address) {
  return std::equal(ipv4_prefix.begin(), ipv4_prefix.end(), address.begin());
}

std::string_view host_of_peer(std::string_view peer) {
  // A link-local address names its interface after a '%'.
  return peer.starts_with('[') ? peer.substr(1, peer.find_first_of("%]") - 1)
                               : peer.substr(0, peer.rfind(':'));
}

}  // namespace

Network::Network(const Address& address, int bits) : bits_(bits) {
  for (std::size_t byte = 0; byte < address.size(); ++byte) {
    const int kept = std::clamp(bits - 8 * static_cast<int>(byte), 0, 8);
    first_[byte] = static_cast<std::uint8_t>(address[byte] & 0xff00 >> kept);
  }
}

Result<Network> Network::parse(std::string_view text) {
  const Error unreadable{fmt::format("'{}' is not an IP address, or a block such as 203.0.113.0/24", text)};
  const std::size_t slash = text.find('/');
  const std::string host{text.substr(0, slash)};
  if (host.find('\0') != std::string::npos) return unreadable;
  Address address{};
  std::ranges::copy(ipv4_prefix, address.begin());
  const bool dotted = inet_pton(AF_INET, host.c_str(), &address[ipv4_prefix.size()]) == 1;
  if (!dotted && inet_pton(AF_INET6, host.c_str(), address.data()) != 1) return unreadable;
  if (slash == std::string_view::npos) return Network{address, is_ipv4(address) ? all_bits : household_bits};

  const std::string digits{text.substr(slash + 1)};
  const char* const end = digits.data() + digits.size();
  const int skipped_bits = dotted ? ipv4_prefix_bits : 0;
  int bits = -1;
  if (std::from_chars(digits.data(), end, bits).ptr != end || bits < 0 || bits > all_bits - skipped_bits)
    return unreadable;
  return Network{address, skipped_bits + bits};
}

std::optional<Network> Network::of_peer(std::string_view peer) {
  const Result<Network> network = parse(host_of_peer(peer));
  return network ? std::optional{*network} : std::nullopt;
}

bool Network::holds(const Network& other) const {
  return other.bits_ >= bits_ && is_ipv4(first_) == is_ipv4(other.first_) &&
         Network{other.first_, bits_} == *this;
}

std::string Network::text() const {
  std::array<char, INET6_ADDRSTRLEN> host{};
  if (!is_ipv4(first_))
    return fmt::format("{}/{}", inet_ntop(AF_INET6, first_.data(), host.data(), host.size()), bits_);
  inet_ntop(AF_INET, &first_[ipv4_prefix.size()], host.data(), host.size());
  return bits_ == all_bits ? host.data() : fmt::format("{}/{}", host.data(), bits_ - ipv4_prefix_bits);
}

bool is_local_peer(std::string_view peer) {
  const std::optional<Network> network = Network::of_peer(peer);
  return !network || host_of_peer(peer) == "::1" || Network::parse("127.0.0.0/8")->holds(*network);
}

}  // namespace shackle
