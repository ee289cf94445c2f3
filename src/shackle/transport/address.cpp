#include "shackle/transport/address.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace shackle {

Result<Address> parse_address(std::string_view text) {
  const auto refuse = [text](std::string_view why) {
    return Error{fmt::format("'{}' is not HOST:PORT: {}", text, why)};
  };
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  if (text.find("://") != std::string_view::npos) return refuse("leave out the part before the host");
  if (std::ranges::count(text, ':') > 1) return refuse("IPv6 is not supported");

  const std::size_t colon = text.find(':');
  Address address{std::string{text.substr(0, colon)}};
  if (address.host.empty()) return refuse("the host is missing");
  const auto allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_';
  };
  if (!std::ranges::all_of(address.host, allowed))
    return refuse("a host has only letters, digits, '.' and '-'");
  if (colon == std::string_view::npos) return address;

  const char* const end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data() + colon + 1, end, address.port);
  if (failure != std::errc{} || stop != end || address.port == 0) {
    return refuse("expected a port from 1 to 65535");
  }
  return address;
}

std::vector<Address> addresses_to_share(const Address& bound) {
  if (bound.host != "0.0.0.0") return {bound};
  std::vector<Address> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) == 0) {
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
      if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
      if ((each->ifa_flags & IFF_UP) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
      std::array<char, INET_ADDRSTRLEN> host{};
      inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, host.data(),
                host.size());
      addresses.push_back({host.data(), bound.port});
    }
    freeifaddrs(interfaces);
  }
  addresses.push_back({"127.0.0.1", bound.port});
  return addresses;
}

}  // namespace shackle
