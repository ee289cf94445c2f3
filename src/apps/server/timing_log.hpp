#pragma once

#include <filesystem>
#include <fstream>
#include <vector>

#include "shackle/server/server.hpp"

namespace shackle {

/// Writes a line of JSON for each second of a server's ticks: see docs/performance.md.
class TimingLog {
 public:
  static Result<TimingLog> open(const std::filesystem::path& path);

  /// From when it was due until its packets had been sent.
  void note_tick(const Server& server, double seconds);

 private:
  void write_line(const Server& server);

  std::ofstream file_;
  std::vector<double> tick_ms_;
};

}  // namespace shackle
