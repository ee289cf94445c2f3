#pragma once

// Plain links over UDP, by ENet. Programs use them under the secure layer.

#include "shackle/net/link.hpp"
#include "shackle/net/tally.hpp"
#include "shackle/transport/address.hpp"

namespace shackle {

/// The timeouts and limits of links over UDP.
struct UdpSettings {
  double connect_seconds = 6;   ///< How long a server may take to answer.
  double silence_seconds = 20;  ///< Too short, and a client that is loading a level is dropped.
  std::size_t max_links = 256;  ///< Of a listener. Further clients get no answer.
  /// Room for a LAN party behind one router, but not for one stranger to take every link.
  std::size_t max_links_per_address = 64;
  bool limit_loopback = false;  ///< Whether that also holds for this machine's own clients.
  /// Sent, and not yet acknowledged. With more than this waiting beside one level, the next send closes the
  /// link.
  std::size_t max_backlog_bytes = std::size_t{2} << 20;
  SharedTally tally{};
};

/// An open port.
struct UdpListener {
  std::unique_ptr<Listener> listener;
  Address address;  ///< With the port that was really bound.
};

/// Port 0 takes any free one. The error says what is wrong, such as that the port is in use.
Result<UdpListener> listen_udp(const Address& address, const UdpSettings& settings = {});

/// Returns once the host's name is looked up. If nobody answers, the link closes and says so.
Result<std::unique_ptr<Link>> connect_udp(const Address& address, const UdpSettings& settings = {});

}  // namespace shackle
