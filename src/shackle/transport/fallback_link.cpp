#include "shackle/transport/fallback_link.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace shackle {
namespace {

class FallbackLink final : public Link {
 public:
  FallbackLink(std::string name, std::unique_ptr<Link> udp, std::function<std::unique_ptr<Link>()> start_tcp,
               const FallbackSettings& settings)
      : name_(std::move(name)), settings_(settings), start_tcp_(std::move(start_tcp)), udp_(std::move(udp)) {}

  void send(Channel channel, ByteSpan bytes) override {
    if (chosen_) return chosen_->send(channel, bytes);
    if (channel == Channel::unreliable || why_closed_) return;
    if (udp_) udp_->send(channel, bytes);
    if (tcp_) return tcp_->send(channel, bytes);
    unsent_by_tcp_.emplace_back(bytes.begin(), bytes.end());
    if (unsent_by_tcp_.size() > max_waiting_packets) give_up();
  }

  void flush() override {
    for (Link* const link : {chosen_.get(), udp_.get(), tcp_.get()}) {
      if (link != nullptr) link->flush();
    }
  }

  std::optional<Packet> receive() override {
    if (chosen_) return chosen_->receive();
    if (why_closed_) return std::nullopt;
    for (std::unique_ptr<Link>* const link : {&udp_, &tcp_}) {
      if (std::optional<Packet> answer = *link ? (*link)->receive() : std::nullopt) {
        chosen_ = std::move(*link);
        udp_.reset();
        tcp_.reset();
        return answer;
      }
    }
    keep_waiting();
    return std::nullopt;
  }

  std::optional<std::string> why_closed() const override {
    return chosen_ ? chosen_->why_closed() : why_closed_;
  }
  std::string peer_name() const override { return name_; }
  Traffic traffic() const override { return chosen_ ? chosen_->traffic() : Traffic{}; }

 private:
  using Clock = std::chrono::steady_clock;
  /// UDP moves on only when it is polled, so a longer gap is our own pause, and is not held against it.
  static constexpr double longest_gap_seconds = 0.1;

  void keep_waiting() {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> gap = now - std::exchange(polled_at_, now);
    waited_seconds_ += std::min(gap.count(), longest_gap_seconds);

    const bool udp_failed = !udp_ || udp_->why_closed();
    if (tcp_) {
      if (udp_failed && (tcp_->why_closed() || waited_seconds_ >= settings_.answer_seconds)) give_up();
    } else if (udp_failed || waited_seconds_ >= settings_.head_start_seconds) {
      tcp_ = start_tcp_();
      for (const Bytes& message : std::exchange(unsent_by_tcp_, {})) tcp_->send(Channel::reliable, message);
      waited_seconds_ = 0;
    }
  }

  void give_up() {
    const std::optional<std::string> by_tcp = tcp_ ? tcp_->why_closed() : std::nullopt;
    why_closed_ = fmt::format("{}{}: is a server running there, with its port open?",
                              by_tcp.value_or(fmt::format("no answer from {} by TCP", name_)),
                              udp_ ? ", and no answer by UDP" : "");
    udp_.reset();
    tcp_.reset();
  }

  std::string name_;
  FallbackSettings settings_;
  std::function<std::unique_ptr<Link>()> start_tcp_;
  std::unique_ptr<Link> udp_;
  std::unique_ptr<Link> tcp_;
  std::unique_ptr<Link> chosen_;
  std::vector<Bytes> unsent_by_tcp_;  ///< Past `max_waiting_packets`, the link closes.
  Clock::time_point polled_at_ = Clock::now();
  double waited_seconds_ = 0;  ///< Since the latest of the two was started.
  std::optional<std::string> why_closed_;
};

}  // namespace

std::unique_ptr<Link> fallback_link(std::string peer_name, std::unique_ptr<Link> udp,
                                    std::function<std::unique_ptr<Link>()> start_tcp,
                                    const FallbackSettings& settings) {
  return std::make_unique<FallbackLink>(std::move(peer_name), std::move(udp), std::move(start_tcp), settings);
}

}  // namespace shackle
