#include "shackle/http/detail/web_socket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <fmt/format.h>

#include "shackle/net/message_sizes.hpp"
#include "shackle/net/socket_frames.hpp"

namespace shackle::http {

// Beast finds these two by the type of the stream.

void beast_close_socket(Stream& stream) { stream.close(); }

/// Both ends have said that they are done, or one has broken the rules, so there is nothing to wait for.
template <class Handler>
void async_teardown(beast::role_type /*role*/, Stream& stream, Handler&& handler) {
  stream.close();
  asio::post(stream.get_executor(), [done = std::forward<Handler>(handler)]() mutable { done(ErrorCode{}); });
}

namespace {

namespace websocket = beast::websocket;

class WebSocket : public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(std::shared_ptr<Stream> stream, std::shared_ptr<Mailbox> mailbox, const TcpSettings& settings,
            std::size_t longest_message)
      : stream_(std::move(stream)),
        mailbox_(std::move(mailbox)),
        socket_(*stream_),
        linger_(duration_of(settings.linger_seconds)),
        linger_timer_(stream_->get_executor()),
        heartbeat_(duration_of(settings.heartbeat_seconds)),
        heartbeat_timer_(stream_->get_executor()) {
    socket_.binary(true);
    socket_.read_message_max(longest_frame_of(longest_message) + sizeof(Channel));
    socket_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = duration_of(settings.request_seconds),
                                        .idle_timeout = duration_of(settings.silence_seconds),
                                        .keep_alive_pings = true});
  }
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only exhausted memory throws.
  ~WebSocket() {
    mailbox_->watch(nullptr);
    end_as_lost();
  }

  void accept(const RequestHeader& request, std::string_view subprotocol, std::function<void()> opened) {
    socket_.set_option(websocket::stream_base::decorator([subprotocol](websocket::response_type& response) {
      response.set(beast::http::field::server, "Shackle");
      response.set(beast::http::field::sec_websocket_protocol, subprotocol);
    }));
    watch_mailbox();
    socket_.async_accept(
        request, [this, self = shared_from_this(), subprotocol, opened = std::move(opened)](ErrorCode error) {
          if (error) return;
          opened();
          if (subprotocol == plain_subprotocol) await_heartbeat();
          begin();
        });
  }

  void request(const ServerAddress& server, std::string_view subprotocol) {
    socket_.set_option(websocket::stream_base::decorator([subprotocol](websocket::request_type& request) {
      request.set(beast::http::field::user_agent, "Shackle");
      request.set(beast::http::field::sec_websocket_protocol, subprotocol);
    }));
    watch_mailbox();
    const auto response = std::make_shared<websocket::response_type>();
    socket_.async_handshake(
        *response, server.address.text(), server.path + std::string{socket_path},
        [this, self = shared_from_this(), response, subprotocol](ErrorCode error) {
          if (error == websocket::error::upgrade_declined)
            return end(cannot_connect(
                *mailbox_, fmt::format("it answered with HTTP status {}", response->result_int())));
          if (error) return end(cannot_connect(*mailbox_, error.message()));
          if (std::string_view{(*response)[beast::http::field::sec_websocket_protocol]} != subprotocol)
            return end(cannot_connect(*mailbox_, "it is some other kind of server"));
          begin();
        });
  }

 private:
  /// A buffer that has grown past this, for a level, is given back.
  static constexpr std::size_t kept_buffer_bytes = 65536;

  void watch_mailbox() {
    mailbox_->watch([executor = stream_->get_executor(), weak = weak_from_this()] {
      asio::post(executor, [weak] {
        if (const auto self = weak.lock()) self->attend();
      });
    });
  }

  void begin() {
    open_ = true;
    read();
    attend();
  }

  void await_heartbeat() {
    heartbeat_timer_.expires_at(written_at_ + heartbeat_);
    heartbeat_timer_.async_wait([weak = weak_from_this()](ErrorCode /*cancelled*/) {
      if (const auto self = weak.lock()) self->beat();
    });
  }

  void beat() {
    if (Clock::now() - written_at_ >= heartbeat_) {
      written_at_ = Clock::now();
      if (!writing_) write({});
    }
    await_heartbeat();
  }

  void read() {
    socket_.async_read(reading_, [this, self = shared_from_this()](ErrorCode error, std::size_t size) {
      if (error && error != websocket::error::message_too_big) return end_as_lost();
      const bool is_heartbeat = !error && size == 0;
      if (is_heartbeat) return read();
      const ByteSpan message{static_cast<const std::uint8_t*>(reading_.data().data()), size};
      std::optional<Packet> packet =
          !error && socket_.got_binary() ? read_socket_message(message) : std::nullopt;
      if (!packet) return end(fmt::format("{} sent too much, or something damaged", mailbox_->peer_name()));
      mailbox_->note_traffic(stream_->traffic());
      mailbox_->deliver(*std::move(packet));
      reading_.clear();
      if (reading_.capacity() > kept_buffer_bytes) reading_.shrink_to_fit();
      read();
    });
  }

  /// Does whatever the mailbox calls for next.
  void attend() {
    const Mailbox::State state = mailbox_->state();
    const bool hung_up = state == Mailbox::State::hung_up;
    if (state == Mailbox::State::closed || (hung_up && !open_)) return stream_->close();
    if (hung_up && !std::exchange(lingering_, true)) {
      linger_timer_.expires_after(linger_);
      linger_timer_.async_wait([stream = stream_](ErrorCode /*cancelled*/) { stream->close(); });
    }
    if (!open_ || writing_) return;
    if (mailbox_->has_unsent()) return write_next();
    if (!hung_up) return;
    writing_ = true;
    socket_.async_close(websocket::close_code::normal, [self = shared_from_this()](ErrorCode /*error*/) {});
  }

  void write_next() {
    if (!stream_->has_room()) {
      writing_ = true;
      mailbox_->note_stall();
      return stream_->await_room([self = shared_from_this()](ErrorCode error) { self->carry_on(error); });
    }
    if (std::optional<Bytes> message = mailbox_->take_unsent()) write(*std::move(message));
  }

  void write(Bytes message) {
    writing_ = true;
    written_at_ = Clock::now();
    message_ = std::move(message);
    socket_.async_write(
        asio::const_buffer{message_.data(), message_.size()},
        [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) { self->carry_on(error); });
  }

  void carry_on(ErrorCode error) {
    // The read will end the connection, once it has taken any last words of the other end.
    if (error) return;
    writing_ = false;
    message_ = Bytes{};
    mailbox_->note_written();
    mailbox_->note_traffic(stream_->traffic());
    attend();
  }

  void end(std::string reason) {
    mailbox_->close(std::move(reason));
    stream_->close();
  }
  void end_as_lost() { end(fmt::format("the connection to {} was closed or lost", mailbox_->peer_name())); }

  std::shared_ptr<Stream> stream_;
  std::shared_ptr<Mailbox> mailbox_;
  websocket::stream<Stream&, false> socket_;  ///< Without its compression: large messages come packed.
  Clock::duration linger_;
  Timer linger_timer_;
  Clock::duration heartbeat_;
  Timer heartbeat_timer_;
  Clock::time_point written_at_ = Clock::now();
  beast::flat_buffer reading_;
  Bytes message_;  ///< That is being written.
  bool open_ = false;
  bool writing_ = false;  ///< Or waiting for room to, or done with writing for good.
  bool lingering_ = false;
};

}  // namespace

bool is_upgrade(const RequestHeader& request) { return websocket::is_upgrade(request); }

void accept_web_socket(std::shared_ptr<Stream> stream, std::shared_ptr<Mailbox> mailbox,
                       const TcpSettings& settings, const RequestHeader& request,
                       std::string_view subprotocol, std::function<void()> opened) {
  std::make_shared<WebSocket>(std::move(stream), std::move(mailbox), settings, longest_to_server)
      ->accept(request, subprotocol, std::move(opened));
}

void request_web_socket(std::shared_ptr<Stream> stream, std::shared_ptr<Mailbox> mailbox,
                        const TcpSettings& settings, const ServerAddress& server,
                        std::string_view subprotocol) {
  std::make_shared<WebSocket>(std::move(stream), std::move(mailbox), settings, longest_to_client)
      ->request(server, subprotocol);
}

std::string cannot_connect(const Mailbox& mailbox, std::string_view cause) {
  return fmt::format("cannot connect to {} by TCP ({})", mailbox.peer_name(), cause);
}

}  // namespace shackle::http
