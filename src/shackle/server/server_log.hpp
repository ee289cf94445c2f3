#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace shackle {

/// Takes one line for whoever runs the server. May be empty.
using Log = std::function<void(std::string_view line)>;

/// One line of a server's log.
struct LogEntry {
  std::string_view text;    ///< May hold players' words.
  std::string_view room{};  ///< Its code; empty for the whole server.
  bool trouble = false;     ///< The host has something to put right.

  std::string line() const {
    return (room.empty() ? "" : "[" + std::string{room} + "] ") + std::string{text};
  }
};

/// May be empty.
using ServerLog = std::function<void(const LogEntry& entry)>;

}  // namespace shackle
