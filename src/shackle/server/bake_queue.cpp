#include "shackle/server/bake_queue.hpp"

#include <atomic>

#include "shackle/core/contain.hpp"

namespace shackle {

struct BakeQueue::Order {
  explicit Order(std::function<LoadedGame()> wanted) : work(std::move(wanted)) {}

  std::function<LoadedGame()> work;
  std::optional<LoadedGame> result;  ///< The worker's until `done`.
  std::atomic<bool> done = false;
};

PendingGame BakeQueue::order(std::function<LoadedGame()> work) {
  auto order = std::make_shared<Order>(std::move(work));
  {
    const std::scoped_lock lock{mutex_};
    // So the queue is no longer than the number of those who are waiting.
    std::erase_if(orders_, [](const std::weak_ptr<Order>& old) { return old.expired(); });
    orders_.emplace_back(order);
  }
  ordered_.notify_one();
  if (!worker_.joinable()) worker_ = std::jthread{[this](const std::stop_token& stop) { serve(stop); }};
  return [order] { return order->done ? order->result : std::nullopt; };
}

void BakeQueue::serve(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  while (ordered_.wait(lock, stop, [this] { return !orders_.empty(); }) && !stop.stop_requested()) {
    std::shared_ptr<Order> order = orders_.front().lock();
    orders_.pop_front();
    if (!order) continue;
    lock.unlock();
    if (const Status worked = contained([&] { order->result = order->work(); }); !worked)
      order->result = worked.error();
    order->done = true;
    // An abandoned level is freed here, and not while the tick thread may be waiting for the lock.
    order.reset();
    lock.lock();
  }
}

}  // namespace shackle
