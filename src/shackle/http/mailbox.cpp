#include "shackle/http/mailbox.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/core/assert.hpp"
#include "shackle/net/socket_frames.hpp"

namespace shackle::http {
namespace {

/// About what keeping a message costs, so that a backlog of tiny ones is bounded too.
constexpr std::size_t message_overhead_bytes = 64;

class MailboxLink final : public Link {
 public:
  explicit MailboxLink(std::shared_ptr<Mailbox> mailbox) : mailbox_(std::move(mailbox)) {}
  MailboxLink(const MailboxLink&) = delete;
  MailboxLink& operator=(const MailboxLink&) = delete;
  ~MailboxLink() override { mailbox_->hang_up(); }

  void send(Channel channel, ByteSpan bytes) override { mailbox_->send(channel, bytes); }
  /// Sending has already woken the network's thread.
  void flush() override {}
  std::optional<Packet> receive() override {
    std::optional<Packet> packet = mailbox_->receive();
    if (!packet) traffic_ = mailbox_->traffic();
    return packet;
  }
  std::optional<std::string> why_closed() const override { return mailbox_->why_closed(); }
  std::string peer_name() const override { return mailbox_->peer_name(); }
  Traffic traffic() const override { return traffic_; }
  std::size_t backlog_bytes() const override { return mailbox_->backlog_bytes(); }

 private:
  std::shared_ptr<Mailbox> mailbox_;
  /// Moves only while the link is read, as any link's does, so that an owner can measure each of its frames.
  Traffic traffic_;
};

}  // namespace

void Mailbox::send(Channel channel, ByteSpan bytes) {
  SHACKLE_ASSERT(channel == Channel::reliable || bytes.size() <= max_carried_datagram_bytes);
  Bytes message = socket_message(channel, bytes);
  const std::scoped_lock lock{mutex_};
  if (state_ != State::open) return;
  largest_sent_bytes_ = std::max(largest_sent_bytes_, message.size());
  if (backlog_bytes_ > limits_.backlog_bytes + largest_sent_bytes_)
    return close_locked(fmt::format("{} is not keeping up with what it is sent", peer_name_));

  if (outbox_.empty() && wake_) wake_();
  // A datagram goes to the back, and not in the place of the one that it replaces, so that it never overtakes
  // a reliable message that it may depend on.
  backlog_bytes_ += message.size() + message_overhead_bytes;
  outbox_.push_back({channel, std::move(message)});
  if (channel == Channel::reliable) return;
  ++unsent_datagrams_;
  keep_newest_datagrams(stalled_ ? limits_.datagrams_when_stalled : max_unsent_datagrams);
}

std::optional<Packet> Mailbox::receive() {
  const std::scoped_lock lock{mutex_};
  if (inbox_.empty()) return std::nullopt;
  Packet packet = std::move(inbox_.front());
  inbox_.pop_front();
  inbox_bytes_ -= packet.bytes.size();
  return packet;
}

std::optional<std::string> Mailbox::why_closed() const {
  const std::scoped_lock lock{mutex_};
  // Last words may have come, with the end, since the caller found nothing to receive.
  if (state_ != State::closed || !inbox_.empty()) return std::nullopt;
  return why_closed_;
}

Traffic Mailbox::traffic() const {
  const std::scoped_lock lock{mutex_};
  return traffic_;
}

std::size_t Mailbox::backlog_bytes() const {
  const std::scoped_lock lock{mutex_};
  return backlog_bytes_ + writing_bytes_;
}

void Mailbox::hang_up() {
  const std::scoped_lock lock{mutex_};
  if (state_ != State::open) return;
  state_ = State::hung_up;
  if (wake_) wake_();
}

void Mailbox::watch(std::function<void()> wake) {
  const std::scoped_lock lock{mutex_};
  wake_ = std::move(wake);
}

Mailbox::State Mailbox::state() const {
  const std::scoped_lock lock{mutex_};
  return state_;
}

bool Mailbox::has_unsent() const {
  const std::scoped_lock lock{mutex_};
  return !outbox_.empty();
}

std::optional<Bytes> Mailbox::take_unsent() {
  const std::scoped_lock lock{mutex_};
  stalled_ = false;
  if (outbox_.empty()) return std::nullopt;
  writing_bytes_ = outbox_.front().message.size();
  return remove_unsent(outbox_.begin());
}

void Mailbox::note_written() {
  const std::scoped_lock lock{mutex_};
  writing_bytes_ = 0;
}

void Mailbox::note_stall() {
  const std::scoped_lock lock{mutex_};
  stalled_ = true;
  keep_newest_datagrams(limits_.datagrams_when_stalled);
}

void Mailbox::note_traffic(const Traffic& total) {
  const std::scoped_lock lock{mutex_};
  traffic_ = total;
}

void Mailbox::deliver(Packet packet) {
  const std::scoped_lock lock{mutex_};
  if (state_ != State::open) return;
  if (inbox_.size() < max_waiting_packets && inbox_bytes_ <= limits_.inbox_bytes) {
    inbox_bytes_ += packet.bytes.size();
    inbox_.push_back(std::move(packet));
  } else if (packet.channel == Channel::reliable) {
    close_locked(fmt::format("{} sent too much", peer_name_));
  }
}

void Mailbox::close(std::string reason) {
  const std::scoped_lock lock{mutex_};
  close_locked(std::move(reason));
}

Bytes Mailbox::remove_unsent(const std::deque<Unsent>::iterator& unsent) {
  Bytes message = std::move(unsent->message);
  backlog_bytes_ -= message.size() + message_overhead_bytes;
  if (unsent->channel == Channel::unreliable) --unsent_datagrams_;
  outbox_.erase(unsent);
  return message;
}

void Mailbox::keep_newest_datagrams(std::size_t count) {
  // From the back, where they are: a stalled reader's reliable messages pile up in front.
  std::size_t newer = 0;
  for (std::size_t index = outbox_.size(); unsent_datagrams_ > count;) {
    const auto unsent = outbox_.begin() + static_cast<std::ptrdiff_t>(--index);
    if (unsent->channel == Channel::unreliable && ++newer > count) remove_unsent(unsent);
  }
}

void Mailbox::close_locked(std::string reason) {
  if (state_ == State::closed) return;
  state_ = State::closed;
  why_closed_ = std::move(reason);
  outbox_.clear();
  backlog_bytes_ = writing_bytes_ = unsent_datagrams_ = 0;
  if (wake_) wake_();
}

std::unique_ptr<Link> link_through(std::shared_ptr<Mailbox> mailbox) {
  return std::make_unique<MailboxLink>(std::move(mailbox));
}

}  // namespace shackle::http
