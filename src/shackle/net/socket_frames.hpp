#pragma once

// How a link runs over a WebSocket: each packet is one binary message, led by a byte that is its `Channel`.
// A page cannot see pings, so a server that has had nothing to send it for a while sends an empty message.

#include <string_view>

#include "shackle/net/link.hpp"

namespace shackle {

/// Where the socket is, relative to the page.
inline constexpr std::string_view socket_path = "socket";
/// The subprotocol of a browser, which leaves encryption to TLS. Its reliable packets are packed.
inline constexpr std::string_view plain_subprotocol = "shackle";
/// That of the native game, whose packets are those of a secure link.
inline constexpr std::string_view sealed_subprotocol = "shackle-sealed";

Bytes socket_message(Channel channel, ByteSpan bytes);
/// None if it names no channel, or is too long for an unreliable one.
std::optional<Packet> read_socket_message(ByteSpan message);

}  // namespace shackle
