#include "shackle/http/detail/web_socket.hpp"
#include "shackle/http/tcp.hpp"
#include "shackle/net/message_sizes.hpp"

namespace shackle::http {
namespace {

/// Of one name's addresses. They are tried in turn, and share the time.
constexpr std::size_t most_endpoints = 4;

/// Serves all of a program's outgoing connections. It lasts until the program ends, so that closing a link
/// never waits, and its last words are still delivered.
struct DiallingThread {
  asio::ssl::context tls{asio::ssl::context::tls_client};
  IoThread thread{TcpSettings{}.linger_seconds};

  static DiallingThread& shared() {
    static DiallingThread instance;
    return instance;
  }
};

struct Route {
  ServerAddress server;
  std::vector<Endpoint> endpoints;
  std::string_view subprotocol;
  TcpSettings settings;
};

/// A connection on its way to being a WebSocket.
class Dial : public std::enable_shared_from_this<Dial> {
 public:
  Dial(Route route, std::shared_ptr<Mailbox> mailbox, DiallingThread& home)
      : route_(std::move(route)),
        mailbox_(std::move(mailbox)),
        tls_(home.tls),
        socket_(home.thread.executor()),
        timer_(home.thread.executor()) {}

  void start() {
    mailbox_->watch([executor = socket_.get_executor(), weak = weak_from_this()] {
      asio::post(executor, [weak] {
        if (const auto self = weak.lock(); self && !self->wanted()) self->abandon_attempt();
      });
    });
    attempt(0);
  }

 private:
  bool wanted() const { return mailbox_->state() == Mailbox::State::open; }

  void abandon_attempt() {
    ErrorCode ignored;
    socket_.close(ignored);
    if (stream_) stream_->close();
  }

  void allow_seconds(double seconds) {
    timer_.expires_after(duration_of(seconds));
    timer_.async_wait([weak = weak_from_this()](ErrorCode /*cancelled*/) {
      if (const auto self = weak.lock(); self && self->timer_.expiry() <= Clock::now())
        self->abandon_attempt();
    });
  }

  void attempt(std::size_t index) {
    if (!wanted()) return fail(asio::error::operation_aborted);
    allow_seconds(route_.settings.connect_seconds / static_cast<double>(route_.endpoints.size()));
    socket_.async_connect(route_.endpoints[index], [this, self = shared_from_this(), index](ErrorCode error) {
      if (!error) return secure();
      abandon_attempt();
      // The first is the likeliest to be the server's: a later one may be of a family that this machine
      // lacks.
      if (index == 0) first_error_ = error;
      if (index + 1 == route_.endpoints.size()) return fail(first_error_);
      attempt(index + 1);
    });
  }

  void secure() {
    stream_ = std::make_shared<Stream>(std::move(socket_));
    if (!route_.server.tls) return upgrade();
    allow_seconds(route_.settings.connect_seconds);
    stream_->demand_tls(tls_, route_.server.address.host, [this, self = shared_from_this()](ErrorCode error) {
      if (!error) return upgrade();
      fail(error, "TLS failed: ");
    });
  }

  void upgrade() {
    request_web_socket(std::move(stream_), mailbox_, route_.settings, route_.server, route_.subprotocol);
  }

  void fail(ErrorCode error, const std::string& stage = {}) {
    mailbox_->watch(nullptr);
    const bool timed_out = error == asio::error::operation_aborted;
    mailbox_->close(cannot_connect(*mailbox_, stage + (timed_out ? "no answer" : error.message())));
  }

  Route route_;
  std::shared_ptr<Mailbox> mailbox_;
  asio::ssl::context& tls_;
  Socket socket_;
  std::shared_ptr<Stream> stream_;  ///< Takes the socket once that has connected.
  Timer timer_;
  ErrorCode first_error_;
};

std::unique_ptr<Link> dial(const Route& route) {
  // Each packet of commands holds presses that a later one may not, so a stall replaces none of them early.
  const auto mailbox = std::make_shared<Mailbox>(
      route.server.text(), Mailbox::Limits{.datagrams_when_stalled = Mailbox::max_unsent_datagrams,
                                           .backlog_bytes = route.settings.max_backlog_bytes,
                                           .inbox_bytes = 2 * longest_to_client});
  DiallingThread& home = DiallingThread::shared();
  asio::post(home.thread.executor(),
             [call = std::make_shared<Dial>(route, mailbox, home)] { call->start(); });
  return link_through(mailbox);
}

}  // namespace

Result<TcpDialler> tcp_dialler(const ServerAddress& server, std::string_view subprotocol,
                               const TcpSettings& settings) {
  Result<std::vector<Endpoint>> endpoints = look_up(server.address.host, server.address.port);
  if (!endpoints) return endpoints.error();
  // The last is kept, so that a name with many addresses still has one of each family.
  if (endpoints->size() > most_endpoints)
    endpoints->erase(endpoints->begin() + most_endpoints - 1, endpoints->end() - 1);
  return TcpDialler{
      [route = Route{server, *std::move(endpoints), subprotocol, settings}] { return dial(route); }};
}

}  // namespace shackle::http
