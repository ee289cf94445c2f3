#pragma once

#include <string_view>
#include <vector>

#include "shackle/core/bit_stream.hpp"

namespace shackle::fuzz {

struct Target {
  std::string_view name;
  /// A crash, a sanitizer's report or a broken invariant is a finding.
  void (*run)(ByteSpan input);
  /// Sound inputs to start from. They are made by the game's own code, and so never fall out of date.
  std::vector<Bytes> (*seeds)();
};

// What a stranger sends a server.
Target handshake_target();
Target messages_target();
Target commands_target();
Target http_target();
// What a server sends a client.
Target snapshots_target();
Target level_target();
// Files.
Target replay_target();
Target tables_target();
Target scenario_target();
Target map_target();

inline std::string_view text_of(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace shackle::fuzz
