#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "shackle/core/bit_stream.hpp"

namespace shackle {

/// What a link promises about a packet.
enum class Channel : std::uint8_t {
  reliable,    ///< Arrives once and in order, or the link closes.
  unreliable,  ///< May be lost, repeated or overtaken. At most `max_datagram_bytes`.
};

/// Leaves room for every header under the smallest MTU in common use, so a datagram is never fragmented.
inline constexpr std::size_t max_datagram_bytes = 1000;
/// What the lowest link takes: a datagram, and what the layers over it add.
inline constexpr std::size_t max_carried_datagram_bytes = max_datagram_bytes + 32;
/// Packets that wait to be received. Past this an unreliable one is dropped and a reliable one closes the
/// link.
inline constexpr std::size_t max_waiting_packets = 4096;

/// One whole message.
struct Packet {
  Channel channel = Channel::reliable;
  Bytes bytes;
};

/// Totals since a link was made.
struct Traffic {
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
};

/// One end of a connection. Nothing here blocks. Once they are open, the links of one listener may `receive`,
/// and `send` unreliably, on different threads at once.
class Link {
 public:
  /// Closes the link, after trying to deliver what was sent.
  virtual ~Link() = default;

  /// Reliable packets wait for a link that is still connecting. Does nothing once it has closed.
  virtual void send(Channel channel, ByteSpan bytes) = 0;
  /// Puts what was sent on its way now.
  virtual void flush() = 0;
  /// The next packet that has arrived. Those that came before the link closed are still given out.
  virtual std::optional<Packet> receive() = 0;
  /// Why the link has closed, in words for a player; none while it is connecting or open.
  virtual std::optional<std::string> why_closed() const = 0;
  /// Who is at the other end, for logs.
  virtual std::string peer_name() const = 0;
  /// With every header and resend, down to IP. Nothing for a link that shares its socket with others.
  virtual Traffic traffic() const { return {}; }
  /// Of what was sent, how much this end still holds.
  virtual std::size_t backlog_bytes() const { return 0; }
};

/// Where a server's links come from.
class Listener {
 public:
  virtual ~Listener() = default;

  /// The next new link, or null. Call it regularly: it also takes in packets for the links that it gave out.
  virtual std::unique_ptr<Link> accept() = 0;
  /// Names a large reliable message that many links will send, so that the work on it is done once, now.
  virtual void prepare(ByteSpan /*message*/) {}
};

}  // namespace shackle
