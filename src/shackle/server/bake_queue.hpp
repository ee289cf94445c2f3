#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "shackle/server/hosted_game.hpp"

namespace shackle {

/// Makes games on a thread of its own, one at a time, in the order that they were asked for. Destroying it
/// waits for the one in hand, and drops the rest.
class BakeQueue {
 public:
  /// Returns at once. Work that nobody is waiting for when its turn comes is never begun.
  PendingGame order(std::function<LoadedGame()> work);

 private:
  struct Order;
  void serve(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any ordered_;
  std::deque<std::weak_ptr<Order>> orders_;
  std::jthread worker_;  ///< Last, so that it stops before the rest goes. Started by the first order.
};

}  // namespace shackle
