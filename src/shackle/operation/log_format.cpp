#include "shackle/operation/log_format.hpp"

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/operation/utc.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle {

std::string format_log(const LogEntry& entry, LogFormat format, std::chrono::system_clock::time_point time) {
  const std::string when = utc_text(std::chrono::system_clock::to_time_t(time));
  std::string text{entry.text};
  std::ranges::replace(text, '\n', ' ');
  text = printable(text);
  if (format == LogFormat::text)
    return fmt::format("{} {}{}", when, entry.trouble ? "error: " : "", LogEntry{text, entry.room}.line());
  return fmt::format(R"({{"time":"{}","level":"{}","room":{},"message":{}}})", when,
                     entry.trouble ? "error" : "info", entry.room.empty() ? "null" : json_string(entry.room),
                     json_string(text));
}

}  // namespace shackle
