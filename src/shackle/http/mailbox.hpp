#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include "shackle/net/link.hpp"

namespace shackle::http {

/// The queues between a link, on its owner's thread, and a WebSocket, on the network's. Neither ever waits
/// for the other but to move one packet.
class Mailbox {
 public:
  /// Unreliable packets that wait to be written; past this the oldest is dropped. It is half a second of
  /// commands, which is as late as a server takes them.
  static constexpr std::size_t max_unsent_datagrams = 32;

  struct Limits {
    /// Takes the place of `max_unsent_datagrams` while the other end is not keeping up.
    std::size_t datagrams_when_stalled = 1;
    /// With more than this unsent, beside one level, the next send closes the link.
    std::size_t backlog_bytes = 0;
    std::size_t inbox_bytes = 0;  ///< More than this counts as having `max_waiting_packets`.
  };

  enum class State : std::uint8_t {
    open,
    hung_up,  ///< What is unsent is to be delivered, and the socket then closed.
    closed,
  };

  Mailbox(std::string peer_name, const Limits& limits) : peer_name_(std::move(peer_name)), limits_(limits) {}

  const std::string& peer_name() const { return peer_name_; }

  // The link's side, as in `Link`.
  void send(Channel channel, ByteSpan bytes);
  std::optional<Packet> receive();
  std::optional<std::string> why_closed() const;
  Traffic traffic() const;
  std::size_t backlog_bytes() const;
  void hang_up();

  // The socket's side.
  /// `wake` is called on either thread, under the lock, when the state changes or mail starts to wait.
  void watch(std::function<void()> wake);
  State state() const;
  bool has_unsent() const;
  /// The next message to write. It ends a stall.
  std::optional<Bytes> take_unsent();
  void note_written();
  void note_stall();
  void note_traffic(const Traffic& total);
  void deliver(Packet packet);
  /// Only the first reason is kept.
  void close(std::string reason);

 private:
  struct Unsent {
    Channel channel;
    Bytes message;
  };

  Bytes remove_unsent(const std::deque<Unsent>::iterator& unsent);
  void keep_newest_datagrams(std::size_t count);
  void close_locked(std::string reason);

  const std::string peer_name_;
  const Limits limits_;
  mutable std::mutex mutex_;
  std::function<void()> wake_;
  State state_ = State::open;
  std::string why_closed_;
  std::deque<Unsent> outbox_;
  std::size_t backlog_bytes_ = 0;
  std::size_t writing_bytes_ = 0;  ///< Of the message that the socket is writing.
  std::size_t largest_sent_bytes_ = 0;
  std::size_t unsent_datagrams_ = 0;
  bool stalled_ = false;
  std::deque<Packet> inbox_;
  std::size_t inbox_bytes_ = 0;
  Traffic traffic_;
};

/// Hangs up when it is destroyed.
std::unique_ptr<Link> link_through(std::shared_ptr<Mailbox> mailbox);

}  // namespace shackle::http
