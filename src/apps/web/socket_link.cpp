#include "apps/web/socket_link.hpp"

#include <deque>
#include <utility>

#include <emscripten/websocket.h>
#include <fmt/format.h>

#include "shackle/net/message_sizes.hpp"
#include "shackle/net/packed_link.hpp"
#include "shackle/net/simulated_link.hpp"
#include "shackle/net/socket_frames.hpp"

namespace shackle::web {
namespace {

constexpr double connect_seconds = 10;
constexpr double silence_seconds = 20;
/// A page is told nothing of a message until all of it has come, and outside a match that may be a level.
constexpr double download_seconds = 120;
/// A longer gap between two looks is the page's own pause, and is not held against the server.
constexpr double own_pause_seconds = 1;
/// With more than this unsent the line has stalled, and a command would only be stale when it arrived.
constexpr std::size_t stalled_bytes = 4096;
constexpr std::size_t max_backlog_bytes = std::size_t{2} << 20;
constexpr unsigned short normal_closure = 1000;

class SocketLink final : public Link {
 public:
  SocketLink(EMSCRIPTEN_WEBSOCKET_T socket, std::string name) : socket_(socket), name_(std::move(name)) {
    emscripten_websocket_set_onopen_callback(socket_, this, relay<&SocketLink::on_open>);
    emscripten_websocket_set_onmessage_callback(socket_, this, relay<&SocketLink::on_message>);
    emscripten_websocket_set_onclose_callback(socket_, this, relay<&SocketLink::on_close>);
  }
  SocketLink(const SocketLink&) = delete;
  SocketLink& operator=(const SocketLink&) = delete;
  ~SocketLink() override { close({}); }

  void send(Channel channel, ByteSpan bytes) override {
    if (why_closed_) return;
    const bool reliable = channel == Channel::reliable;
    if (!open_) {
      if (reliable) unsent_.emplace_back(bytes.begin(), bytes.end());
      return;
    }
    std::size_t backlog = 0;
    emscripten_websocket_get_buffered_amount(socket_, &backlog);
    if (backlog > max_backlog_bytes)
      return close(fmt::format("{} is not keeping up with what it is sent", name_));
    // A browser logs an error for whatever is sent after the server has begun to close.
    if ((!reliable && backlog > stalled_bytes) || closing()) return;
    Bytes message = socket_message(channel, bytes);
    emscripten_websocket_send_binary(socket_, message.data(), message.size());
    traffic_.bytes_sent += message.size();
  }

  void flush() override {}  // The browser sends as soon as it can.

  std::optional<Packet> receive() override {
    if (inbox_.empty()) {
      mind_silence();
      return std::nullopt;
    }
    Packet packet = std::move(inbox_.front());
    inbox_.pop_front();
    return packet;
  }

  std::optional<std::string> why_closed() const override { return why_closed_; }
  std::string peer_name() const override { return name_; }
  /// Without headers, which a page cannot see.
  Traffic traffic() const override { return traffic_; }

 private:
  template <auto Handler, class Event>
  static EM_BOOL relay(int /*type*/, const Event* event, void* link) {
    (static_cast<SocketLink*>(link)->*Handler)(*event);
    return EM_TRUE;
  }

  void on_open(const EmscriptenWebSocketOpenEvent& /*event*/) {
    open_ = true;
    expect_word_within(download_seconds);
    for (const Bytes& message : std::exchange(unsent_, {})) send(Channel::reliable, message);
  }

  void on_message(const EmscriptenWebSocketMessageEvent& event) {
    traffic_.bytes_received += event.numBytes;
    const bool heartbeat = event.numBytes == 0;
    std::optional<Packet> packet = read_socket_message({event.data, event.numBytes});
    const bool datagram = packet && packet->channel == Channel::unreliable;
    expect_word_within(datagram ? silence_seconds : download_seconds);
    if (heartbeat) return;
    if (!packet) return close(fmt::format("{} sent something damaged", name_));
    if (inbox_.size() < max_waiting_packets) {
      inbox_.push_back(*std::move(packet));
    } else if (!datagram) {
      close(fmt::format("{} sent too much", name_));
    }
  }

  void on_close(const EmscriptenWebSocketCloseEvent& /*event*/) { close(why_lost()); }

  bool closing() const {
    constexpr unsigned short open_state = 1;
    unsigned short state = 0;
    emscripten_websocket_get_ready_state(socket_, &state);
    return state != open_state;
  }

  void expect_word_within(double seconds) { patience_seconds_ = seconds; }

  void mind_silence() {
    const double now = steady_seconds();
    patience_seconds_ -= std::min(now - std::exchange(looked_at_seconds_, now), own_pause_seconds);
    if (patience_seconds_ <= 0) close(why_lost());
  }

  std::string why_lost() const {
    return open_ ? fmt::format("the connection to {} was closed or lost", name_)
                 : fmt::format(
                       "no answer from {}: its server has stopped, or something on the way does not "
                       "let a WebSocket through",
                       name_);
  }

  void close(std::string reason) {
    if (why_closed_) return;
    why_closed_ = std::move(reason);
    emscripten_websocket_close(socket_, normal_closure, "");
    emscripten_websocket_delete(socket_);
  }

  EMSCRIPTEN_WEBSOCKET_T socket_;
  std::string name_;
  bool open_ = false;
  std::optional<std::string> why_closed_;
  std::deque<Packet> inbox_;
  std::vector<Bytes> unsent_;  ///< Reliable messages from before it opened.
  double patience_seconds_ = connect_seconds;
  double looked_at_seconds_ = steady_seconds();
  Traffic traffic_;
};

}  // namespace

Result<std::unique_ptr<Link>> connect_socket(const std::string& home) {
  constexpr std::string_view scheme = "http";
  if (!home.starts_with(scheme))
    return Error{"this page must be opened from a server's link, not from a file"};
  const std::string url = fmt::format("ws{}{}", home.substr(scheme.size()), socket_path);
  const std::string subprotocol{plain_subprotocol};
  EmscriptenWebSocketCreateAttributes attributes{url.c_str(), subprotocol.c_str(), EM_TRUE};
  const EMSCRIPTEN_WEBSOCKET_T socket = emscripten_websocket_new(&attributes);
  if (socket <= 0) return Error{"this browser cannot open a WebSocket"};
  return packed_link(std::make_unique<SocketLink>(socket, home), longest_to_client);
}

}  // namespace shackle::web
