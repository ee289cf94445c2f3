#pragma once

#include "shackle/net/link.hpp"
#include "shackle/net/quota.hpp"
#include "shackle/net/tally.hpp"
#include "shackle/replication/protocol.hpp"
#include "shackle/server/allowance.hpp"
#include "shackle/server/overview.hpp"
#include "shackle/server/tidy_text.hpp"

namespace shackle {

/// Packets that are taken from one link in one call of `Server::advance`. The rest wait, so that a flood
/// cannot hold up the tick.
inline constexpr int max_packets_per_advance = 128;

inline constexpr Rate request_rate{10, 0.5};  ///< Lists of rooms, and attempts to enter one.
inline constexpr Rate choice_rate{20, 0.1};   ///< Of team, body and readiness.
inline constexpr Rate chat_rate{5, 1.5};
inline constexpr Rate ping_rate{4, 1};
/// Of any kind. Each is several times what a real client sends. Past the first the link is closed, and past
/// the second a datagram is dropped.
inline constexpr Rate message_rate{200, 1.0 / 30};
inline constexpr Rate datagram_rate{800, 1.0 / 400};

/// A link, with all that goes with it from room to room.
struct Caller {
  std::unique_ptr<Link> link;  ///< Null once it has closed.
  std::string peer{};          ///< The link's name, which outlasts it.
  ClientId id = 0;
  Quota::Place place{};  ///< Among the server's connections, from its hello until its link closes.
  double muted_until = 0;
  Hello hello{};
  MatchNumber matches = 0;    ///< That it has been in.
  std::uint64_t edition = 0;  ///< Of the last level that its room has sent it.
  bool loading = false;       ///< It has yet to say that it has loaded that.
  bool wants_pause = false;   ///< Of its present room.
  Allowance requests{request_rate};
  Allowance choices{choice_rate};
  Allowance chat{chat_rate};
  Allowance pings{ping_rate};
  Allowance messages{message_rate};
  Allowance datagrams{datagram_rate};

  /// Of a reliable packet after the hello. An error is why the client must go.
  Result<ClientMessage> read(const Packet& packet, double now, Tally& tally) {
    if (!messages.take(now)) {
      ++tally.refused[Refused::too_fast];
      return Error{"the server was sent too many messages"};
    }
    Result<ClientMessage> message = decode_client_message(packet.bytes);
    if (message) return message;
    ++tally.refused[Refused::malformed];
    return Error{"the server was sent " + message.error().message};
  }

  /// These do nothing once the link has closed.
  void send(const ServerMessage& message) const {
    if (link) link->send(Channel::reliable, encode_server_message(message));
  }
  /// Says why, and closes the link.
  void dismiss(std::string_view reason) {
    send(Farewell{tidy_text(reason, Farewell::longest_reason_bytes)});
    if (link) link->flush();
    hang_up();
  }
  void hang_up() {
    link.reset();
    place.reset();
  }
};

/// Gives the reason to send a client away, or none to let it stay.
using WhyUnwelcome = std::function<std::optional<std::string>(const Caller& caller)>;

}  // namespace shackle
