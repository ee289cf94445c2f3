#pragma once

#include <chrono>

#include "shackle/core/fields.hpp"
#include "shackle/server/server_log.hpp"

namespace shackle {

enum class LogFormat : std::uint8_t { text, json };
constexpr auto names_of(LogFormat /*tag*/) { return names("text", "json"); }

/// One line, with no control characters, whatever the entry holds. It has no line end.
std::string format_log(const LogEntry& entry, LogFormat format, std::chrono::system_clock::time_point time);

}  // namespace shackle
