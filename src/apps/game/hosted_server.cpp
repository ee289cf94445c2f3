#include "apps/game/hosted_server.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace shackle {
namespace {

class ThreadHost final : public shell::Host {
 public:
  ThreadHost(std::unique_ptr<Server> server, const Address& bound, bool has_page)
      : server_(std::move(server)), has_page_(has_page) {
    for (const Address& address : addresses_to_share(bound)) addresses_.push_back(address.text());
    if (addresses_.empty()) addresses_.push_back(bound.text());
    thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
  }

  std::span<const std::string> addresses() const override { return addresses_; }
  bool has_page() const override { return has_page_; }

 private:
  void run(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    // A small part of a tick.
    constexpr std::chrono::milliseconds poll_interval{2};
    Clock::time_point before = Clock::now();
    while (!stop.stop_requested()) {
      std::this_thread::sleep_for(poll_interval);
      const Clock::time_point now = Clock::now();
      server_->advance(std::chrono::duration<double>{now - std::exchange(before, now)}.count());
    }
    server_->dismiss_everyone("the host has closed the server");
  }

  std::unique_ptr<Server> server_;  ///< Only the thread touches it.
  std::vector<std::string> addresses_;
  bool has_page_;
  std::jthread thread_;  ///< Last, so that it has stopped before the rest goes.
};

}  // namespace

std::unique_ptr<shell::Host> start_hosted_server(std::shared_ptr<const Game> game,
                                                 const RoomSettings& settings, http::Listening listening,
                                                 Hosting hosting) {
  return std::make_unique<ThreadHost>(
      std::make_unique<Server>(std::move(game), settings, std::move(listening.listener), ServerLog{},
                               std::move(hosting)),
      listening.address, listening.has_page);
}

}  // namespace shackle
