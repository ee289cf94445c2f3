#pragma once

#include "shackle/shell/backend.hpp"
#include "shackle/shell/reconnection.hpp"

namespace shackle::shell {

/// A stay on a server with rooms. It outlasts the links that it is made over.
struct Visit {
  std::string address{};           ///< As the player typed it. Empty for a server of their own.
  std::optional<JoinRoom> room{};  ///< Where the next link heads. With neither, for the list of rooms.
  std::optional<Ticket> ticket{};
  std::optional<CreateRoom> hosted{};  ///< The first room of the player's own server.

  std::unique_ptr<Host> host{};
  std::unique_ptr<KeyCheck> key_check{};  ///< Of the last link.
  bool arrived = false;                   ///< The server has answered the last link.
  std::optional<Reconnection> reconnection{};
  std::size_t people = 1;  ///< At this screen. A ticket is good only for as many as it was given to.

  /// What to tell friends to join.
  std::span<const std::string> addresses() const { return host ? host->addresses() : std::span{&address, 1}; }
};

}  // namespace shackle::shell
