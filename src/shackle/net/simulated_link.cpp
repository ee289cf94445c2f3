#include "shackle/net/simulated_link.hpp"

#include <chrono>
#include <limits>

#include "shackle/net/delay_line.hpp"

namespace shackle {
namespace {

class SimulatedLink final : public Link {
 public:
  SimulatedLink(std::unique_ptr<Link> link, const LinkConditions& conditions, std::uint64_t seed,
                LinkClock clock)
      : link_(std::move(link)), conditions_(conditions), random_(seed, "link"), clock_(std::move(clock)) {}
  SimulatedLink(const SimulatedLink&) = delete;
  SimulatedLink& operator=(const SimulatedLink&) = delete;
  ~SimulatedLink() override { send_until(std::numeric_limits<double>::infinity()); }

  void send(Channel channel, ByteSpan bytes) override {
    if (!why_closed()) delay(out_, {channel, {bytes.begin(), bytes.end()}});
  }

  void flush() override {
    send_until(clock_());
    link_->flush();
  }

  std::optional<Packet> receive() override {
    send_until(clock_());
    for (std::size_t count = 0; count < max_waiting_packets && !overflowed_; ++count) {
      std::optional<Packet> packet = link_->receive();
      if (!packet) break;
      delay(in_, *std::move(packet));
    }
    return in_.take(clock_());
  }

  std::optional<std::string> why_closed() const override {
    if (overflowed_) return "too many packets are waiting on the simulated link";
    return in_.empty() ? link_->why_closed() : std::nullopt;
  }

  std::string peer_name() const override { return link_->peer_name(); }
  Traffic traffic() const override { return link_->traffic(); }

 private:
  void delay(DelayLine& line, Packet packet) {
    if (!line.add(std::move(packet), clock_(), conditions_, random_)) overflowed_ = true;
  }

  void send_until(double time) {
    while (const std::optional<Packet> packet = out_.take(time)) link_->send(packet->channel, packet->bytes);
  }

  std::unique_ptr<Link> link_;
  LinkConditions conditions_;
  Random random_;
  LinkClock clock_;
  DelayLine out_;
  DelayLine in_;
  bool overflowed_ = false;
};

}  // namespace

double steady_seconds() {
  return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
}

std::unique_ptr<Link> simulate_link(std::unique_ptr<Link> link, const LinkConditions& conditions,
                                    std::uint64_t seed, LinkClock clock) {
  return std::make_unique<SimulatedLink>(std::move(link), conditions, seed, std::move(clock));
}

}  // namespace shackle
