#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <vector>

#include "shackle/server/server.hpp"

namespace shackle {

/// Writes a line of JSON for each second of a server's ticks: see docs/performance.md.
class TimingLog {
 public:
  using Clock = std::chrono::steady_clock;

  static Result<TimingLog> open(const std::filesystem::path& path);

  /// Call after each `advance`, with what it returned and the time that it was advanced to.
  void note(const Server& server, int ticks, Clock::time_point advanced_to);

 private:
  void write_line(const Server& server);

  std::ofstream file_;
  std::vector<double> tick_ms_;
};

}  // namespace shackle
