#include "shackle/net/socket_frames.hpp"

namespace shackle {

Bytes socket_message(Channel channel, ByteSpan bytes) {
  Bytes message;
  message.reserve(bytes.size() + 1);
  message.push_back(static_cast<std::uint8_t>(channel));
  message.insert(message.end(), bytes.begin(), bytes.end());
  return message;
}

std::optional<Packet> read_socket_message(ByteSpan message) {
  if (message.empty() || message[0] > static_cast<std::uint8_t>(Channel::unreliable)) return std::nullopt;
  const auto channel = static_cast<Channel>(message[0]);
  const ByteSpan bytes = message.subspan(1);
  if (channel == Channel::unreliable && bytes.size() > max_carried_datagram_bytes) return std::nullopt;
  return Packet{channel, {bytes.begin(), bytes.end()}};
}

}  // namespace shackle
