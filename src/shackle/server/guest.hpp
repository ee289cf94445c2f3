#pragma once

#include "shackle/replication/uplink.hpp"

namespace shackle {

/// One connection in a room, with one to four people behind it.
struct Guest {
  std::unique_ptr<Link> link;
  std::vector<std::string> names;
  bool autopilot = false;
  std::vector<Physique> bodies{};  ///< One for each name.
  std::optional<RoomStatus> status_told{};
  /// For each name, its seat in the present match, or none to spectate. Empty in the lobby.
  FixedVector<ActorId, max_local_seats> seats{};
  std::optional<Feed> feed{};  ///< None in the lobby, as is the uplink.
  std::optional<Uplink> uplink{};
};

/// Packets that are taken from one link in one call of `Server::advance`. The rest wait, so that a flood
/// cannot hold up the tick.
inline constexpr int max_packets_per_advance = 128;

/// Says why, and closes the link.
inline void dismiss(std::unique_ptr<Link> link, std::string reason) {
  link->send(Channel::reliable, encode_server_message(Farewell{std::move(reason)}));
  link->flush();
}

}  // namespace shackle
