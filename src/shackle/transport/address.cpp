#include "shackle/transport/address.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <system_error>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace shackle {
namespace {

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool is_made_of_alphanumerics_and(std::string_view others, std::string_view text) {
  return std::ranges::all_of(text, [others](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           others.find(letter) != std::string_view::npos;
  });
}

bool is_ipv6_literal(const std::string& host) {
  // A link-local address names its interface after a percent sign.
  const std::size_t percent = std::min(host.find('%'), host.size());
  in6_addr ignored{};
  return is_made_of_alphanumerics_and(":.%-_", host) &&
         inet_pton(AF_INET6, host.substr(0, percent).c_str(), &ignored) == 1;
}

}  // namespace

Result<Address> parse_address(std::string_view text, std::uint16_t usual_port) {
  const auto refuse = [text](std::string_view why) {
    return Error{fmt::format("'{}' is not HOST:PORT: {}", text, why)};
  };
  text = without_blanks(text);
  if (text.find("://") != std::string_view::npos) return refuse("leave out the part before the host");

  Address address{{}, usual_port};
  if (text.starts_with('[') || std::ranges::count(text, ':') > 1) {
    const std::size_t close = text.starts_with('[') ? text.find(']') : std::string_view::npos;
    address.host = close == std::string_view::npos ? text : text.substr(1, close - 1);
    if (!is_ipv6_literal(address.host)) return refuse("an IPv6 address is written like [2001:db8::1]:27960");
    text.remove_prefix(close == std::string_view::npos ? text.size() : close + 1);
  } else {
    address.host = text.substr(0, text.find(':'));
    if (address.host.empty()) return refuse("the host is missing");
    if (!is_made_of_alphanumerics_and(".-_", address.host))
      return refuse("a host has only letters, digits, '.' and '-'");
    text.remove_prefix(address.host.size());
  }
  if (text.empty()) return address;

  const char* const end = text.data() + text.size();
  const auto [stop, failure] = std::from_chars(text.data() + 1, end, address.port);
  if (text[0] != ':' || failure != std::errc{} || stop != end || address.port == 0) {
    return refuse("expected a port from 1 to 65535");
  }
  return address;
}

Result<ServerAddress> parse_server_address(std::string_view text) {
  text = without_blanks(text);
  const auto refuse = [text](std::string_view why) {
    return Error{fmt::format("'{}' is not a link to a server: {}", text, why)};
  };
  constexpr std::string_view after_scheme = "://";
  const std::size_t scheme_length = text.find(after_scheme);
  if (scheme_length == std::string_view::npos) {
    const Result<Address> address = parse_address(text);
    if (!address) return address.error();
    return ServerAddress{*address};
  }
  std::string scheme{text.substr(0, scheme_length)};
  for (char& letter : scheme) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (scheme != "http" && scheme != "https") return refuse("it should start with http:// or https://");

  text.remove_prefix(scheme_length + after_scheme.size());
  text = text.substr(0, text.find_first_of("?#"));
  const std::string_view authority = text.substr(0, text.find('/'));
  Result<Address> address = parse_address(authority, 0);
  if (!address) return address.error();
  std::string path{text.substr(authority.size())};
  if (!is_made_of_alphanumerics_and("/.-_~%+@", path)) return refuse("its path has an odd character");
  if (path.ends_with("/index.html")) path.erase(path.rfind('/'));
  if (!path.ends_with('/')) path += '/';

  const bool tls = scheme == "https";
  const bool proxied = address->port == 0 || path != "/";
  if (address->port == 0) address->port = tls ? 443 : 80;
  return ServerAddress{*std::move(address), std::move(path), tls, proxied};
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

Error cannot_listen(std::string_view protocol, const Address& address, int error_number) {
  std::string why = std::generic_category().message(error_number);
  if (error_number == EADDRINUSE) why = "the port is in use; stop the other server, or choose another port";
  if (error_number == EADDRNOTAVAIL) why = "this machine does not have that address";
  if (error_number == EACCES) why = "ports under 1024 need special rights";
  return {fmt::format("cannot listen for {} on {}: {}", protocol, address.text(), why)};
}

}  // namespace shackle
