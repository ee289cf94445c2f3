#include "apps/server/standard_log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace shackle {
namespace {

constexpr std::size_t most_waiting_lines = 2048;

struct LogWriter {
  std::shared_ptr<spdlog::async_logger> logger;
  /// Last, so that its thread has ended before the logger goes.
  std::shared_ptr<spdlog::details::thread_pool> thread =
      std::make_shared<spdlog::details::thread_pool>(most_waiting_lines, 1);
};

}  // namespace

ServerLog make_standard_log(LogFormat format) {
  const auto writer = std::make_shared<LogWriter>();
  writer->logger =
      std::make_shared<spdlog::async_logger>("server", std::make_shared<spdlog::sinks::stderr_sink_st>(),
                                             writer->thread, spdlog::async_overflow_policy::overrun_oldest);
  writer->logger->set_pattern("%v");
  return [writer, format](const LogEntry& entry) {
    writer->logger->info("{}", format_log(entry, format, std::chrono::system_clock::now()));
  };
}

}  // namespace shackle
