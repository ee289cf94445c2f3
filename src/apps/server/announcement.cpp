#include "apps/server/announcement.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

namespace shackle {
namespace {

bool is_this_machine_only(const Address& address) {
  return address.host.starts_with("127.") || address.host == "::1" || address.host == "localhost";
}

}  // namespace

std::string announcement(const http::Listening& listening, const Identity& identity) {
  const Address& bound = listening.address;
  const std::vector<Address> addresses = addresses_to_share(bound);
  std::string text = fmt::format("Identity: {}\nListening on {}\n", identity.fingerprint(), bound.text());
  for (const Address& address : addresses)
    text += fmt::format("Join with: shackle --connect {}\n", address.text());

  text += listening.has_page ? "\nPlay in a browser:\n"
                             : "\nThere is no browser client, so these links only say how to join:\n";
  // These come first, because a room's link is made from whichever one its player has opened.
  for (const Address& address : addresses) {
    if (!is_this_machine_only(address))
      text += fmt::format("  On your network:  {}\n", listening.link_at(address.host));
  }
  if (const Address& own = addresses.back(); is_this_machine_only(own))
    text += fmt::format("  On this machine:  {}\n",
                        listening.link_at(own.host == "127.0.0.1" ? "localhost" : own.host));
  if (is_this_machine_only(bound))
    return text +
           fmt::format("Others can reach it only through a tunnel or a proxy to TCP port {}.\n", bound.port);
  return text + fmt::format(
                    "For friends outside your network, forward TCP {}port {} to this machine, or tunnel TCP "
                    "alone.\n",
                    listening.has_udp ? "and UDP " : "", bound.port);
}

}  // namespace shackle
