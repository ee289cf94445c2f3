#include "apps/server/tick_loop.hpp"

#include <fmt/format.h>
#include <malloc.h>

namespace shackle {
namespace {

/// Between looks at the socket, while its buffer might not hold a tick's packets or a level is on its way.
constexpr double poll_seconds = 0.006;
constexpr std::size_t most_unpolled_connections = 200;
/// Otherwise it looks only this long before a tick, which then has little to read, since each waking finds
/// the caches cold.
constexpr double early_look_seconds = 0.002;
/// The least between returns of memory to the system, so that a stranger who keeps knocking cannot cause
/// many.
constexpr double trim_seconds = 60;

double seconds_to_sleep(const Server& server, double to_next_tick) {
  if (server.has_visitors() || server.connections() > most_unpolled_connections)
    return std::clamp(to_next_tick, 0.0, poll_seconds);
  return std::max(to_next_tick > 2 * early_look_seconds ? to_next_tick - early_look_seconds : to_next_tick,
                  0.0);
}

}  // namespace

void TickLoop::run(const std::function<void()>& each_turn) const {
  bool terminated = false;
  double trimmed = 0;
  for (double before = steady_seconds(); !server.drained();) {
    const bool idle = server.idle();
    const double to_next_tick = server.seconds_to_next_tick() - (steady_seconds() - before);
    const int signal = signals.wait(idle ? idle_poll_seconds : seconds_to_sleep(server, to_next_tick));
    if (signal == SIGINT || (signal == SIGTERM && std::exchange(terminated, true))) return;
    if (signal == SIGTERM) {
      log({fmt::format("draining: matches have up to {} s to finish; another signal stops them now",
                       drain_seconds)});
      server.drain(drain_seconds, why_shut_down);
    }
    const double now = steady_seconds();
    const int ticks = server.advance(now - std::exchange(before, now));
    const double worked = steady_seconds() - now;
    for (int tick = ticks; tick > 0; --tick) {
      // A tick that was slept through on purpose kept nobody waiting.
      const double overdue =
          idle ? 0 : static_cast<double>(tick) / ticks_per_second - server.seconds_to_next_tick();
      office.monitor().metrics().note_tick(overdue + worked);
      if (timings != nullptr) timings->note_tick(server, overdue + worked);
    }
    office.attend(server);
    // What the last matches used would otherwise stay this process's for good.
    if (!idle && server.idle() && now > trimmed + trim_seconds) {
      trimmed = now;
      malloc_trim(0);
    }
    if (each_turn) each_turn();
  }
}

}  // namespace shackle
