#pragma once

// The headers in this folder bring in Asio and Beast, and are for this module's own sources alone.

#include <chrono>
#include <future>

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

namespace shackle::http {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Clock = std::chrono::steady_clock;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

inline Clock::duration duration_of(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>{seconds});
}

/// The one thread that touches a set of connections, so that they need no locks.
class IoThread {
 public:
  explicit IoThread(double linger_seconds) : linger_(duration_of(linger_seconds)) {}
  IoThread(const IoThread&) = delete;
  IoThread& operator=(const IoThread&) = delete;
  ~IoThread() { finish(); }

  Executor executor() { return context_.get_executor(); }

  /// Returns when the connections have ended by themselves, or the time to linger is up.
  void finish() {
    work_.reset();
    running_.wait_for(linger_);
    context_.stop();
    running_.wait();
  }

 private:
  Clock::duration linger_;
  asio::io_context context_{1};
  asio::executor_work_guard<Executor> work_{context_.get_executor()};
  /// An exception ends the program, which is better than a server that has silently gone deaf.
  // NOLINTNEXTLINE(bugprone-exception-escape)
  std::future<void> running_ = std::async(std::launch::async, [this]() noexcept { context_.run(); });
};

}  // namespace shackle::http
