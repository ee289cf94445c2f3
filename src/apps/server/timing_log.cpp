#include "apps/server/timing_log.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/format.h>
#include <sys/resource.h>

#include "shackle/server/match.hpp"

namespace shackle {

Result<TimingLog> TimingLog::open(const std::filesystem::path& path) {
  TimingLog log;
  log.file_.open(path);
  if (!log.file_)
    return Error{fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(errno))};
  return log;
}

void TimingLog::note_tick(const Server& server, double seconds) {
  tick_ms_.push_back(1000 * seconds);
  if (tick_ms_.size() == ticks_per_second) write_line(server);
}

void TimingLog::write_line(const Server& server) {
  const Match* const match = server.match();
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  file_ << fmt::format(
               R"({{"tick":{},"alive":{},"cpu_seconds":{:.3f},"peak_mb":{:.1f},"tick_ms":[{:.2f}]}})",
               match != nullptr ? match->world().tick : 0,
               match != nullptr ? std::ranges::count_if(match->world().characters, &Character::alive) : 0,
               static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
               static_cast<double>(used.ru_maxrss) * 1024 / 1e6, fmt::join(tick_ms_, ","))
        << '\n'
        << std::flush;
  tick_ms_.clear();
}

}  // namespace shackle
