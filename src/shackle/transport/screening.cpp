#include "shackle/transport/screening.hpp"

#include <cstring>
#include <optional>

#include <enet/enet.h>

namespace shackle {
namespace {

/// Under the smallest MTU, all but a packet's last fragment hold more than this.
constexpr std::size_t least_fragment_bytes = ENET_PROTOCOL_MINIMUM_MTU / 2;

/// The bytes that follow a command, or none if it asks too much.
std::optional<std::size_t> payload_bytes(const ENetProtocol& command, std::size_t longest) {
  std::size_t bytes = 0;
  switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
      bytes = ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
      break;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
      bytes = ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
      break;
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
      return std::nullopt;
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: {
      // ENet keeps a bit for each fragment, however short the packet.
      const std::size_t total = ENET_NET_TO_HOST_32(command.sendFragment.totalLength);
      const std::size_t count = ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount);
      if (total > longest || count > total / least_fragment_bytes + 1) return std::nullopt;
      bytes = ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
      break;
    }
    default:
      return 0;
  }
  // Empty packets would wait without counting towards ENet's limit on waiting data.
  if (bytes == 0 || bytes > longest) return std::nullopt;
  return bytes;
}

}  // namespace

bool is_modest(ByteSpan datagram, std::size_t longest) {
  if (datagram.empty()) return false;
  const bool timed = (datagram[0] << 8 & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  std::size_t offset = (timed ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16)) + sizeof(enet_uint32);
  while (offset < datagram.size()) {
    const int kind = datagram[offset] & ENET_PROTOCOL_COMMAND_MASK;
    const std::size_t size =
        kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(datagram[offset]) : 0;
    if (size == 0 || size > datagram.size() - offset) return false;
    ENetProtocol command{};
    std::memcpy(&command, &datagram[offset], size);
    const std::optional<std::size_t> payload = payload_bytes(command, longest);
    if (!payload) return false;
    offset += size + *payload;
  }
  return offset == datagram.size();
}

}  // namespace shackle
