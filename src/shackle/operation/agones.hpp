#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "shackle/http/fetch.hpp"
#include "shackle/server/server_log.hpp"

namespace shackle {

/// Talks to the Agones sidecar of the same pod, by its REST interface and on a thread of its own. Each call
/// is tried again until it is answered, since the sidecar may start after the server, or restart.
class Sidecar {
 public:
  using Labels = std::map<std::string, std::string, std::less<>>;

  /// A third of the period that deploy/agones/fleet.yaml allows.
  static constexpr double health_seconds = 2;
  static constexpr double poll_seconds = 0.25;

  /// It reports health from now on, whenever `is_alive`.
  Sidecar(std::uint16_t port, std::function<bool()> is_alive, ServerLog log);

  /// Asks to be allocated.
  void report_ready();
  /// The game server's labels, once it has been.
  std::optional<Labels> allocation() const;
  /// Waits until the sidecar has taken that in, and says whether that was in time.
  bool shut_down(double patience_seconds);

 private:
  enum class Stage : std::uint8_t { starting, readying, ready, allocated, leaving, left, gone };

  void run(const std::stop_token& stop);
  /// Makes the call that a stage needs, and returns the stage that this leads to.
  Stage work_on(Stage stage);
  Stage look_at_game_server(Stage stage);
  void move_to(Stage stage);
  /// The body of a good answer.
  std::optional<std::string> call(const char* method, const char* path);

  ServerAddress address_;
  std::function<bool()> is_alive_;
  ServerLog log_;
  std::string failing_path_;  ///< Whose failure has been logged, and is not logged again.
  mutable std::mutex mutex_;  ///< For the next two.
  Stage stage_ = Stage::starting;
  std::optional<Labels> labels_;
  std::condition_variable_any moved_;
  std::jthread thread_;  ///< Last, so that it stops before the rest goes.
};

}  // namespace shackle
