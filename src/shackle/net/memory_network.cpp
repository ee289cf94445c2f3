#include "shackle/net/memory_network.hpp"

#include <deque>
#include <map>

#include "shackle/core/random.hpp"

namespace shackle {
namespace {

/// Bounds the delay of a reliable packet when everything is being lost.
constexpr int max_resends = 8;

/// One direction of a link.
struct Pipe {
  std::multimap<double, Packet> by_arrival;
  double last_reliable_arrival = 0;
  std::optional<double> closes_at;
};

using PipePointer = std::shared_ptr<Pipe>;

}  // namespace

struct MemoryNetwork::Medium {
  double now = 0;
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
    SHACKLE_ASSERT(channel == Channel::reliable || bytes.size() <= max_datagram_bytes);
    if (why_closed()) return;
    const LinkConditions& conditions = medium_->conditions;
    const bool full = out_->by_arrival.size() >= max_waiting_packets;
    double arrival =
        medium_->now + conditions.delay_seconds + conditions.jitter_seconds * medium_->random.unit();
    if (channel == Channel::unreliable) {
      if (full || medium_->random.chance(conditions.loss)) return;
    } else if (full) {
      in_->closes_at = medium_->now;
      close();
      return;
    } else {
      for (int resend = 0; resend < max_resends && medium_->random.chance(conditions.loss); ++resend) {
        arrival += 2 * conditions.delay_seconds;
      }
      arrival = out_->last_reliable_arrival = std::max(arrival, out_->last_reliable_arrival);
    }
    out_->by_arrival.emplace(arrival, Packet{channel, {bytes.begin(), bytes.end()}});
  }

  void flush() override {}

  std::optional<Packet> receive() override {
    auto& packets = in_->by_arrival;
    if (packets.empty() || packets.begin()->first > medium_->now) return std::nullopt;
    return std::move(packets.extract(packets.begin()).mapped());
  }

  std::optional<std::string> why_closed() const override {
    if (in_->closes_at && *in_->closes_at <= medium_->now) return "the connection was closed";
    return std::nullopt;
  }

  std::string peer_name() const override { return "this process"; }

 private:
  void close() {
    if (out_->closes_at) return;
    out_->closes_at = std::max(medium_->now + medium_->conditions.delay_seconds, out_->last_reliable_arrival);
  }

  MediumPointer medium_;
  PipePointer in_;
  PipePointer out_;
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

std::unique_ptr<Link> MemoryNetwork::connect() {
  auto to_server = std::make_shared<Pipe>();
  auto to_client = std::make_shared<Pipe>();
  medium_->unaccepted.emplace_back(to_server, to_client);
  return std::make_unique<MemoryLink>(medium_, std::move(to_client), std::move(to_server));
}

void MemoryNetwork::set_conditions(const LinkConditions& conditions) { medium_->conditions = conditions; }

void MemoryNetwork::advance(double seconds) { medium_->now += seconds; }

}  // namespace shackle
