#pragma once

#include "shackle/net/link.hpp"
#include "shackle/replication/protocol.hpp"
#include "shackle/server/allowance.hpp"

namespace shackle {

/// Packets that are taken from one link in one call of `Server::advance`. The rest wait, so that a flood
/// cannot hold up the tick.
inline constexpr int max_packets_per_advance = 128;

inline constexpr Rate request_rate{10, 0.5};  ///< Lists of rooms, and attempts to enter one.
inline constexpr Rate choice_rate{20, 0.1};   ///< Of team, body and readiness.
inline constexpr Rate chat_rate{5, 1.5};
inline constexpr Rate ping_rate{4, 1};

/// A link, with all that goes with it from room to room.
struct Caller {
  std::unique_ptr<Link> link;  ///< Null once it has closed.
  Hello hello{};
  MatchNumber matches = 0;    ///< That it has been in.
  std::uint64_t edition = 0;  ///< Of the last level that its room has sent it.
  bool loading = false;       ///< It has yet to say that it has loaded that.
  bool wants_pause = false;   ///< Of its present room.
  Allowance requests{request_rate};
  Allowance choices{choice_rate};
  Allowance chat{chat_rate};
  Allowance pings{ping_rate};

  /// These do nothing once the link has closed.
  void send(const ServerMessage& message) const {
    if (link) link->send(Channel::reliable, encode_server_message(message));
  }
  /// Says why, and closes the link.
  void dismiss(std::string reason) {
    send(Farewell{std::move(reason)});
    if (link) link->flush();
    link.reset();
  }
};

}  // namespace shackle
