#pragma once

// An input as a list of steps, each of which is a kind, three bytes of length, and that many bytes.

#include <vector>

#include "shackle/net/link.hpp"

namespace shackle::fuzz {

struct Step {
  std::uint8_t kind = 0;
  ByteSpan bytes;

  /// For a script of packets, in which any step may also let some time pass.
  Channel channel() const {
    return (kind & 1) != 0 && bytes.size() <= max_datagram_bytes ? Channel::unreliable : Channel::reliable;
  }
  int ticks_after() const { return kind >> 1 & 7; }
};

/// A length that runs past the end takes what is left.
inline std::vector<Step> steps_in(ByteSpan input, std::size_t most_steps) {
  constexpr std::size_t header_bytes = 4;
  std::vector<Step> steps;
  while (input.size() >= header_bytes && steps.size() < most_steps) {
    const std::size_t length =
        std::min(std::size_t{input[1]} | std::size_t{input[2]} << 8 | std::size_t{input[3]} << 16,
                 input.size() - header_bytes);
    steps.push_back({input[0], input.subspan(header_bytes, length)});
    input = input.subspan(header_bytes + length);
  }
  return steps;
}

inline void add_step(Bytes& script, std::size_t kind, ByteSpan bytes) {
  for (const std::size_t byte : {kind, bytes.size(), bytes.size() >> 8, bytes.size() >> 16})
    script.push_back(static_cast<std::uint8_t>(byte));
  script.insert(script.end(), bytes.begin(), bytes.end());
}

inline void add_packet(Bytes& script, Channel channel, ByteSpan bytes, std::size_t ticks_after) {
  add_step(script, (channel == Channel::unreliable ? 1U : 0U) | ticks_after << 1, bytes);
}

}  // namespace shackle::fuzz
