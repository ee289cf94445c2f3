#pragma once

#include <cstddef>

#include "shackle/net/tally.hpp"

namespace shackle::http {

struct TcpSettings {
  double connect_seconds = 6;     ///< How long a server may take to take a connection and agree on TLS.
  double request_seconds = 10;    ///< For a whole request, with its handshake or the wait since the last one.
  double download_seconds = 300;  ///< For a whole response. Too short, and a slow line never gets the game.
  /// Of a download that is not read, or a socket that says nothing. A socket is pinged half way through.
  double silence_seconds = 20;
  double heartbeat_seconds = 5;  ///< The longest that a browser's socket is sent nothing.
  double linger_seconds = 2;     ///< For a closing connection to deliver its last words.

  std::size_t max_header_bytes = 16384;  ///< Leaves room for the cookies of a site that shares the host name.
  std::size_t max_body_bytes = 4096;
  /// Further ones are closed at once. This leaves some of a process's usual 1,024 descriptors.
  std::size_t max_connections = 768;
  /// A browser opens several while it loads the page.
  std::size_t max_connections_per_address = 256;
  std::size_t max_links = 256;  ///< Connections that are WebSockets. Further ones get 503.
  /// Room for a LAN party behind one router, but not for one stranger to take every link.
  std::size_t max_links_per_address = 64;
  bool limit_loopback = false;  ///< Whether the limits for an address also hold for this machine's own.
  /// Sent by a link, and not yet written. With more than this waiting beside one level, the next send closes
  /// the link.
  std::size_t max_backlog_bytes = std::size_t{2} << 20;
  SharedTally tally{};
};

}  // namespace shackle::http
