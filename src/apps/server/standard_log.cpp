#include "apps/server/standard_log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace shackle {

ServerLog make_standard_log(LogFormat format) {
  constexpr std::size_t most_waiting_lines = 2048;
  const auto writer = std::make_shared<spdlog::details::thread_pool>(most_waiting_lines, 1);
  const auto logger =
      std::make_shared<spdlog::async_logger>("server", std::make_shared<spdlog::sinks::stderr_sink_st>(),
                                             writer, spdlog::async_overflow_policy::overrun_oldest);
  logger->set_pattern("%v");
  return [writer, logger, format](const LogEntry& entry) {
    logger->info("{}", format_log(entry, format, std::chrono::system_clock::now()));
  };
}

}  // namespace shackle
