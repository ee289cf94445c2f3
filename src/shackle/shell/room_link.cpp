#include "shackle/shell/room_link.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/net/default_port.hpp"

namespace shackle::shell {
namespace {

constexpr std::string_view room_parameter = "room=";

std::string page_of(std::string_view address) {
  if (is_link(address)) {
    const bool has_path = address.find('/', address.find("://") + 3) != std::string_view::npos;
    return fmt::format("{}{}", address, has_path ? "" : "/");
  }
  const bool bare_ipv6 = !address.starts_with('[') && std::ranges::count(address, ':') > 1;
  if (bare_ipv6) return fmt::format("http://[{}]:{}/", address, default_port);
  const bool has_port = !address.ends_with(']') && address.find(':') != std::string_view::npos;
  return has_port ? fmt::format("http://{}/", address) : fmt::format("http://{}:{}/", address, default_port);
}

/// Takes what comes before the separator off the text, and the separator with it.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

}  // namespace

bool is_link(std::string_view address) { return address.find("://") != std::string_view::npos; }

std::string room_link(std::string_view address, std::string_view code) {
  return fmt::format("{}?{}{}", page_of(address), room_parameter, code);
}

bool is_loopback_link(std::string_view link) {
  const std::string_view host = link.substr(link.find("://") + 3);
  constexpr std::array<std::string_view, 4> own{"127.", "[::1]", "localhost:", "localhost/"};
  return std::ranges::any_of(own, [host](std::string_view start) { return host.starts_with(start); });
}

Destination read_destination(std::string_view text) {
  // A link that is copied out of a message often brings a space along.
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  std::string_view rest = take_until(text, '#');
  Destination destination{std::string{take_until(rest, '?')}};
  while (!rest.empty()) {
    const std::string_view parameter = take_until(rest, '&');
    if (parameter.starts_with(room_parameter)) destination.room = parameter.substr(room_parameter.size());
  }
  return destination;
}

}  // namespace shackle::shell
