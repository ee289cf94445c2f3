#pragma once

#include "shackle/replication/feed.hpp"

namespace shackle {

/// One connection in a room, with one to four people behind it.
struct Guest {
  /// A seat that one of its people holds in the present match.
  struct Seat {
    ActorId actor;  ///< None to spectate.
    CommandQueue commands;
  };

  std::unique_ptr<Link> link;
  std::vector<std::string> names;
  bool autopilot = false;
  std::vector<Physique> bodies{};  ///< One for each name.
  std::optional<RoomStatus> status_told{};
  std::vector<Seat> seats{};   ///< One for each name, or empty in the lobby.
  std::optional<Feed> feed{};  ///< None in the lobby.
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
