#pragma once

#include <ctime>

#include "shackle/net/tally.hpp"
#include "shackle/server/overview.hpp"

namespace prometheus {
class Histogram;
}

namespace shackle {

/// Who is on a server at one moment.
struct Census {
  std::vector<RoomOverview> rooms;
  std::size_t connections = 0;
  bool draining = false;
};

/// A server's figures, as Prometheus reads them. None holds a player's or a room's name. Any thread may call
/// it.
class Metrics {
 public:
  Metrics(SharedTally tally, std::string version);
  ~Metrics();

  /// From when the tick was due until its packets had been sent.
  void note_tick(double seconds);
  std::string text(const Census& census) const;

 private:
  SharedTally tally_;
  std::string version_;
  std::time_t started_ = std::time(nullptr);
  std::unique_ptr<prometheus::Histogram> tick_seconds_;
};

}  // namespace shackle
