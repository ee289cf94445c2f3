#pragma once

// A room's link is its server's page with `?room=CODE`.

#include <string>
#include <string_view>

namespace shackle::shell {

/// Whether an address is that of a page, and not just a host and a port.
bool is_link(std::string_view address);

/// `address` is a page's link with no query, "HOST:PORT" or "HOST".
std::string room_link(std::string_view address, std::string_view code);

/// Whether a link leads to whichever machine opens it, and so is of no use to a friend.
bool is_loopback_link(std::string_view link);

struct Destination {
  std::string address;
  std::string room{};  ///< Its code. Empty if none was named.

  bool operator==(const Destination&) const = default;
};

/// Reads what a player typed or pasted. The address is not checked: it only loses any query and fragment.
Destination read_destination(std::string_view text);

}  // namespace shackle::shell
