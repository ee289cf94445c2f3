#pragma once

#include <cstddef>

namespace shackle {

/// Of a reliable message. A client takes a whole level in one; a server takes nothing large.
inline constexpr std::size_t longest_to_client = std::size_t{64} << 20;
inline constexpr std::size_t longest_to_server = 4096;

/// Leaves room for a frame's header and seal, and for zlib making a message longer.
constexpr std::size_t longest_frame_of(std::size_t message_bytes) {
  return message_bytes + message_bytes / 1024 + 64;
}

}  // namespace shackle
