#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace shackle {

class Server;

/// Lets one other thread have work done on the server, between two of its ticks.
class Errands {
 public:
  using Errand = std::function<void(Server& server)>;

  /// Waits until it is done. If it has not been begun in time it never will be, and this returns false.
  bool have_done(const Errand& errand, std::chrono::duration<double> patience) {
    std::unique_lock lock{mutex_};
    waiting_ = &errand;
    const bool done = done_.wait_for(lock, patience, [this] { return waiting_ == nullptr; });
    waiting_ = nullptr;
    return done;
  }

  /// On the thread that ticks.
  void run(Server& server) {
    const std::scoped_lock lock{mutex_};
    if (waiting_ == nullptr) return;
    (*waiting_)(server);
    waiting_ = nullptr;
    done_.notify_one();
  }

 private:
  std::mutex mutex_;
  std::condition_variable done_;
  const Errand* waiting_ = nullptr;
};

}  // namespace shackle
