#pragma once

#include <mutex>

#include "shackle/http/messages.hpp"
#include "shackle/net/simulated_link.hpp"
#include "shackle/operation/metrics.hpp"

namespace shackle {

class Server;

enum class Health : std::uint8_t { starting, ok, draining, stalled };
constexpr auto names_of(Health /*tag*/) { return names("starting", "ok", "draining", "stalled"); }

/// What the thread that ticks has last said of the server. Other threads answer from this, so a stranger's
/// request never waits for a tick, and a tick that never ends is seen.
class Monitor {
 public:
  static constexpr double stall_seconds = 5;
  /// Loading is given longer, since it may have to bake.
  static constexpr double loading_stall_seconds = 300;
  static constexpr double refresh_seconds = 0.1;

  Monitor(SharedTally tally, std::string version, LinkClock clock = steady_seconds);

  // On the thread that ticks.
  void note_loading();
  /// On each turn of a loop that has no server yet.
  void note_waiting();
  /// After each `advance`.
  void note(const Server& server);
  Metrics& metrics() { return metrics_; }

  // On any thread.
  Health health() const;
  http::Response answer_health() const;
  /// Of the listed ones.
  http::Response answer_rooms() const;
  http::Response answer_metrics() const;

 private:
  void beat(Health health);
  std::shared_ptr<const Census> census() const;

  LinkClock clock_;
  Metrics metrics_;
  double next_refresh_ = 0;
  mutable std::mutex mutex_;  ///< For the rest.
  Health health_ = Health::starting;
  double last_beat_ = clock_();
  std::shared_ptr<const Census> census_ = std::make_shared<Census>();
};

}  // namespace shackle
