#include "shackle/net/memory_network.hpp"

#include <deque>
#include <mutex>

#include "shackle/net/delay_line.hpp"

namespace shackle {
namespace {

/// One direction of a link.
struct Pipe {
  std::string sender = "this process";
  std::size_t reliable_bytes = 0;  ///< Sent, and not yet received.
  DelayLine line;
  std::optional<double> closes_at;
};

using PipePointer = std::shared_ptr<Pipe>;

}  // namespace

struct MemoryNetwork::Medium {
  double now = 0;
  std::mutex random_in_use;
  Random random;
  LinkConditions conditions;
  /// The server's incoming and outgoing pipes of links that it has yet to accept.
  std::deque<std::pair<PipePointer, PipePointer>> unaccepted;
};

namespace {

using MediumPointer = std::shared_ptr<MemoryNetwork::Medium>;

class MemoryLink final : public Link {
 public:
  MemoryLink(MediumPointer medium, PipePointer in, PipePointer out)
      : medium_(std::move(medium)), in_(std::move(in)), out_(std::move(out)) {}
  MemoryLink(const MemoryLink&) = delete;
  MemoryLink& operator=(const MemoryLink&) = delete;
  ~MemoryLink() override { close(); }

  void send(Channel channel, ByteSpan bytes) override {
    SHACKLE_ASSERT(channel == Channel::reliable || bytes.size() <= max_carried_datagram_bytes);
    if (why_closed()) return;
    traffic_.bytes_sent += bytes.size();
    if (channel == Channel::reliable) out_->reliable_bytes += bytes.size();
    Packet packet{channel, {bytes.begin(), bytes.end()}};
    const std::scoped_lock lock{medium_->random_in_use};
    if (out_->line.add(std::move(packet), medium_->now, medium_->conditions, medium_->random)) return;
    in_->closes_at = medium_->now;
    close();
  }

  void flush() override {}

  std::optional<Packet> receive() override {
    std::optional<Packet> packet = in_->line.take(medium_->now);
    if (packet) traffic_.bytes_received += packet->bytes.size();
    if (packet && packet->channel == Channel::reliable) in_->reliable_bytes -= packet->bytes.size();
    return packet;
  }

  std::optional<std::string> why_closed() const override {
    if (in_->closes_at && *in_->closes_at <= medium_->now) return "the connection was closed";
    return std::nullopt;
  }

  std::string peer_name() const override { return in_->sender; }
  std::size_t backlog_bytes() const override { return out_->reliable_bytes; }
  Traffic traffic() const override { return traffic_; }

 private:
  void close() {
    if (out_->closes_at) return;
    out_->closes_at =
        std::max(medium_->now + medium_->conditions.delay_seconds, out_->line.last_reliable_arrival());
  }

  MediumPointer medium_;
  PipePointer in_;
  PipePointer out_;
  Traffic traffic_;
};

class MemoryListener final : public Listener {
 public:
  explicit MemoryListener(MediumPointer medium) : medium_(std::move(medium)) {}

  std::unique_ptr<Link> accept() override {
    if (medium_->unaccepted.empty()) return nullptr;
    auto [in, out] = std::move(medium_->unaccepted.front());
    medium_->unaccepted.pop_front();
    return std::make_unique<MemoryLink>(medium_, std::move(in), std::move(out));
  }

 private:
  MediumPointer medium_;
};

}  // namespace

MemoryNetwork::MemoryNetwork(std::uint64_t seed) : medium_(std::make_shared<Medium>()) {
  medium_->random = Random{seed, "network"};
}

std::unique_ptr<Listener> MemoryNetwork::listen() { return std::make_unique<MemoryListener>(medium_); }

std::unique_ptr<Link> MemoryNetwork::connect(std::string from) {
  auto to_server = std::make_shared<Pipe>();
  to_server->sender = std::move(from);
  auto to_client = std::make_shared<Pipe>();
  medium_->unaccepted.emplace_back(to_server, to_client);
  return std::make_unique<MemoryLink>(medium_, std::move(to_client), std::move(to_server));
}

void MemoryNetwork::set_conditions(const LinkConditions& conditions) { medium_->conditions = conditions; }

void MemoryNetwork::advance(double seconds) { medium_->now += seconds; }

}  // namespace shackle
