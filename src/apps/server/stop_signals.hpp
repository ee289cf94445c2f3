#pragma once

#include <algorithm>
#include <cmath>
#include <csignal>

#include <unistd.h>

namespace shackle {

/// Holds SIGINT and SIGTERM back until they are asked for, so that the server stops between ticks. Make it
/// before any thread.
class StopSignals {
 public:
  StopSignals() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    // A file that has reached its limit, or a log that nobody reads any more, is then only a write that
    // fails.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  }

  /// Sleeps for less than a second. Returns the signal that came, or 0.
  int wait(double seconds) const {
    const timespec timeout{.tv_sec = 0, .tv_nsec = static_cast<long>(std::ceil(seconds * 1e9))};
    return std::max(sigtimedwait(&signals_, nullptr, &timeout), 0);
  }

  /// For the way out, which may wait on a log that nobody reads, or on a sidecar that is not there. From now
  /// on either signal ends the process, and so does a minute's wait.
  void release() const {
    pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
    alarm(60);
  }

 private:
  sigset_t signals_{};
};

}  // namespace shackle
