#pragma once

#include "apps/server/stop_signals.hpp"
#include "apps/server/timing_log.hpp"
#include "shackle/operation/office.hpp"

namespace shackle {

/// The longest sleep of a server that nobody is on. A first client's handshake waits for a few of them.
inline constexpr double idle_poll_seconds = 0.05;

struct TickLoop {
  Server& server;
  Office& office;
  const StopSignals& signals;
  const ServerLog& log;
  double drain_seconds = 0;
  TimingLog* timings = nullptr;

  /// Keeps the server to the clock until it has drained, which SIGTERM starts, or until SIGINT or a second
  /// SIGTERM. It calls `each_turn`, which may be empty, after each `advance`.
  void run(const std::function<void()>& each_turn) const;
};

}  // namespace shackle
