#pragma once

#include "shackle/shell/backend.hpp"
#include "shackle/shell/reconnection.hpp"

namespace shackle::shell {

/// A stay on a server with rooms. It outlasts the links that it is made over.
struct Visit {
  std::string address{};  ///< As the player typed it. Empty for a server of their own.
  bool home = false;      ///< It is the server of the page that the game runs in.
  /// Where the next link heads: the first of these three that it has, or else the list of rooms.
  std::optional<Ticket> ticket{};
  std::optional<CreateRoom> create{};
  std::optional<JoinRoom> room{};
  std::optional<CreateRoom> hosted{};  ///< The first room of the player's own server.

  std::unique_ptr<Host> host{};
  std::unique_ptr<KeyCheck> key_check{};  ///< Of the last link.
  bool arrived = false;                   ///< The server has answered the last link.
  bool returning = false;                 ///< The last link came with a ticket, and no match has shown since.
  bool reloaded = false;  ///< The ticket is of an earlier run of the page, and has yet to get the player in.
  bool alone = false;     ///< The room could be paused when it was last heard from.
  std::optional<Reconnection> reconnection{};
  std::size_t people = 1;  ///< At this screen. A ticket is good only for as many as it was given to.

  /// Whether it stands in for play on a server of the player's own.
  bool solo() const { return create && create->solo; }
  /// What the player is waiting for, once there is a link.
  Waiting errand() const {
    if (ticket) return {"online.waiting.returning"};
    if (solo()) return {"menu.starting"};
    if (host || create) return {"online.waiting.opening"};
    return {.doing = home ? "online.waiting.joining" : "online.waiting.joining_address", .address = address};
  }
  /// What to tell friends to join.
  std::span<const std::string> addresses() const { return host ? host->addresses() : std::span{&address, 1}; }
};

}  // namespace shackle::shell
