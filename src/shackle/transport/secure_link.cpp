#include "shackle/transport/secure_link.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/net/message_sizes.hpp"
#include "shackle/net/packing.hpp"
#include "shackle/transport/handshake.hpp"

namespace shackle {
namespace {

static_assert(max_datagram_bytes + seal_bytes <= max_carried_datagram_bytes);

/// In one call of `receive`. The rest wait, so that a flood of forgeries cannot hold up its caller.
constexpr int max_discards = 128;

/// Takes the other end's first message, sends what that calls for, and gives the keys.
using Handshake = std::function<Result<SessionKeys>(ByteSpan message, Link& link)>;

class SecureLink final : public Link {
 public:
  SecureLink(std::unique_ptr<Link> link, Handshake handshake, std::shared_ptr<Packer> packer,
             std::size_t longest_message, SharedTally tally = {})
      : link_(std::move(link)),
        name_(link_->peer_name()),
        handshake_(std::move(handshake)),
        packer_(std::move(packer)),
        longest_message_(longest_message),
        tally_(std::move(tally)) {}

  void send(Channel channel, ByteSpan bytes) override {
    const bool reliable = channel == Channel::reliable;
    SHACKLE_ASSERT(reliable || bytes.size() <= max_datagram_bytes);
    if (!link_) return;
    if (!lanes_.empty()) {
      link_->send(channel, lane_of(channel).sealer.seal(reliable ? packer_->frame_of(bytes) : bytes));
    } else if (reliable) {
      unsent_.emplace_back(bytes.begin(), bytes.end());
      if (unsent_.size() > max_waiting_packets) close(fmt::format("{} did not finish connecting", name_));
    }
  }

  void flush() override {
    if (link_) link_->flush();
  }

  std::optional<Packet> receive() override {
    for (int count = 0; count < max_discards && link_; ++count) {
      const std::optional<Packet> packet = link_->receive();
      if (!packet) break;
      if (lanes_.empty()) {
        if (packet->channel == Channel::reliable) agree_keys(packet->bytes);
      } else if (std::optional<Bytes> plain = open(*packet)) {
        return Packet{packet->channel, *std::move(plain)};
      } else {
        ++tally_->refused[Refused::forged];
      }
    }
    return std::nullopt;
  }

  std::optional<std::string> why_closed() const override { return link_ ? link_->why_closed() : why_closed_; }
  std::string peer_name() const override { return name_; }
  Traffic traffic() const override { return link_ ? link_->traffic() : final_traffic_; }
  std::size_t backlog_bytes() const override { return link_ ? link_->backlog_bytes() : 0; }

 private:
  struct Lane {
    Sealer sealer;
    Opener opener;
  };

  Lane& lane_of(Channel channel) { return lanes_[static_cast<std::size_t>(channel)]; }

  void agree_keys(ByteSpan message) {
    // The one-time secret goes with the handshake, so that nothing kept can open a recording later.
    const Result<SessionKeys> keys = std::exchange(handshake_, nullptr)(message, *link_);
    if (!keys) {
      ++tally_->refused[Refused::malformed];
      return close(keys.error().message);
    }
    lanes_.reserve(keys->sending.size());
    for (std::size_t channel = 0; channel < keys->sending.size(); ++channel)
      lanes_.push_back({Sealer{keys->sending[channel]}, Opener{keys->receiving[channel]}});
    for (const Bytes& waiting : std::exchange(unsent_, {})) send(Channel::reliable, waiting);
    flush();
  }

  std::optional<Bytes> open(const Packet& packet) {
    std::optional<Opener::Opened> opened = lane_of(packet.channel).opener.open(packet.bytes);
    if (!opened) return std::nullopt;
    if (packet.channel == Channel::unreliable) {
      if (opened->plain.size() > max_datagram_bytes) return std::nullopt;
      return std::move(opened->plain);
    }
    // The link below took something else for the message before this one, and will never send it again.
    if (opened->count != messages_opened_++) {
      close(fmt::format("something interfered with the connection to {}", name_));
      return std::nullopt;
    }
    std::optional<Bytes> message = unpack(opened->plain, longest_message_);
    if (!message) close(fmt::format("{} sent too much, or something damaged", name_));
    return message;
  }

  void close(std::string reason) {
    why_closed_ = std::move(reason);
    final_traffic_ = link_->traffic();
    link_.reset();
  }

  std::unique_ptr<Link> link_;  ///< Null once this layer has closed it.
  std::string name_;
  Handshake handshake_;
  std::shared_ptr<Packer> packer_;
  std::size_t longest_message_;
  SharedTally tally_;
  std::vector<Lane> lanes_;    ///< By channel; none until the keys are agreed.
  std::vector<Bytes> unsent_;  ///< Reliable messages from before then.
  std::uint64_t messages_opened_ = 0;
  std::optional<std::string> why_closed_;
  Traffic final_traffic_;
};

class SecureListener final : public Listener {
 public:
  SecureListener(std::unique_ptr<Listener> listener, const Identity& identity, std::shared_ptr<Packer> packer,
                 SharedTally tally)
      : listener_(std::move(listener)),
        identity_(std::make_shared<Identity>(identity)),
        packer_(std::move(packer)),
        tally_(std::move(tally)) {}

  std::unique_ptr<Link> accept() override {
    std::unique_ptr<Link> accepted = listener_->accept();
    if (!accepted) return nullptr;
    const auto handshake = [identity = identity_](ByteSpan offer, Link& link) {
      Answer answer = answer_offer(offer, *identity);
      link.send(Channel::reliable, answer.message);
      return std::move(answer.keys);
    };
    return std::make_unique<SecureLink>(std::move(accepted), handshake, packer_, longest_to_server, tally_);
  }

  void prepare(ByteSpan message) override { packer_->prepare(message); }

 private:
  std::unique_ptr<Listener> listener_;
  // Shared with the links, which may outlive this.
  std::shared_ptr<const Identity> identity_;
  std::shared_ptr<Packer> packer_;
  SharedTally tally_;
};

}  // namespace

std::unique_ptr<Link> secure_link(std::unique_ptr<Link> link, IdentityCheck check) {
  const KeyOffer offer;
  link->send(Channel::reliable, offer.message());
  const auto handshake = [offer, check = std::move(check)](ByteSpan answer,
                                                           Link& /*link*/) -> Result<SessionKeys> {
    const Result<KeyOffer::Agreement> agreement = offer.conclude(answer);
    if (!agreement) return agreement.error();
    if (const Status trusted = check ? check(agreement->server) : Done{}; !trusted) return trusted.error();
    return agreement->keys;
  };
  return std::make_unique<SecureLink>(std::move(link), handshake, std::make_shared<Packer>(),
                                      longest_to_client);
}

std::unique_ptr<Listener> secure_listener(std::unique_ptr<Listener> listener, const Identity& identity,
                                          std::shared_ptr<Packer> packer, SharedTally tally) {
  return std::make_unique<SecureListener>(std::move(listener), identity, std::move(packer), std::move(tally));
}

}  // namespace shackle
