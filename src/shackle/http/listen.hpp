#pragma once

#include "shackle/http/tcp.hpp"
#include "shackle/transport/identity.hpp"

namespace shackle::http {

struct Listening {
  std::unique_ptr<Listener> listener;
  Address address;       ///< With the port that was really bound.
  bool has_udp = false;  ///< Not on an IPv6 address.
  bool has_tls = false;
  bool has_page = false;  ///< Whether browsers can play.

  /// The link to the page, for one who knows this machine as `host`.
  std::string link_at(const std::string& host) const;
};

/// Takes every kind of player on one port number: the game by UDP or TCP, under the secure layer, and
/// browsers. Port 0 takes any that is free for both. The error says what is wrong, such as that a port is in
/// use.
Result<Listening> listen_for_players(const Address& address, const Identity& identity,
                                     const WebSettings& web = {}, const TcpSettings& settings = {});

}  // namespace shackle::http
