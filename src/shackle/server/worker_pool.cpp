#include "shackle/server/worker_pool.hpp"

#include <algorithm>
#include <atomic>
#include <memory_resource>
#include <thread>

#include <boost/asio/bind_allocator.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "shackle/core/contain.hpp"

namespace shackle {
namespace {

/// One call's jobs. A helper that wakes after they are done finds nothing to take, and never touches `job`.
struct Shift {
  Shift(std::size_t jobs, std::size_t jobs_at_once, const Workers::Job& work)
      : count(jobs), share(jobs_at_once), job(&work) {}

  void work() {
    for (std::size_t first = next.fetch_add(share); first < count; first = next.fetch_add(share)) {
      const std::pair share_taken{first, std::min(first + share, count)};
      const Status status = contained([this, &share_taken] {
        for (std::size_t index = share_taken.first; index < share_taken.second; ++index) (*job)(index);
      });
      if (!status && !failed.exchange(true)) failure = status.error().message;
      done += share_taken.second - first;
    }
  }

  std::size_t count;
  std::size_t share;
  const Workers::Job* job;
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> failed = false;
  std::string failure;  ///< The first. It is the caller's own, once all are done.
};

class WorkerPool final : public Workers {
 public:
  explicit WorkerPool(std::size_t helpers) : helpers_(helpers), pool_(helpers) {}

  void each(std::size_t count, std::size_t batch, const Job& job) const override {
    if (count <= batch) return Workers::each(count, batch, job);
    const std::pmr::polymorphic_allocator<std::byte> allocator{&memory_};
    // Taken in quarters of a batch, so that all the threads finish close together.
    const auto shift =
        std::allocate_shared<Shift>(allocator, count, std::max<std::size_t>(batch / 4, 1), job);
    for (std::size_t helper = 0; helper < std::min(helpers_, (count - 1) / batch); ++helper)
      boost::asio::post(pool_, boost::asio::bind_allocator(allocator, [shift] { shift->work(); }));
    shift->work();
    // What is left is shorter than a sleep and a waking.
    while (shift->done < count) std::this_thread::yield();
    if (shift->failed) break_down(shift->failure);
  }

 private:
  std::size_t helpers_;
  mutable std::pmr::synchronized_pool_resource memory_;  ///< So that handing work out needs no heap.
  mutable boost::asio::thread_pool pool_;
};

}  // namespace

std::unique_ptr<Workers> make_workers(int threads) {
  SHACKLE_ASSERT(threads >= 1 && threads <= most_threads);
  if (threads == 1) return std::make_unique<Workers>();
  return std::make_unique<WorkerPool>(static_cast<std::size_t>(threads - 1));
}

}  // namespace shackle
