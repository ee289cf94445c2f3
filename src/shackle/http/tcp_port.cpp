#include <list>

#include <boost/asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include "shackle/http/detail/front_desk.hpp"
#include "shackle/http/tcp.hpp"

namespace shackle::http {
namespace {

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

/// After a failure to accept, which mostly means that descriptors have run out and would only repeat.
constexpr double accept_pause_seconds = 0.1;

class ListeningPort final : public TcpPort {
 public:
  ListeningPort(const TcpSettings& settings, std::optional<asio::ssl::context> tls,
                std::vector<asio::ip::address> proxies)
      : desk_(settings, std::move(tls), std::move(proxies)), thread_(settings.linger_seconds) {}
  ListeningPort(const ListeningPort&) = delete;
  ListeningPort& operator=(const ListeningPort&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): only exhausted memory throws.
  ~ListeningPort() override {
    asio::post(thread_.executor(), [this] {
      ErrorCode ignored;
      for (Door& door : doors_) door.acceptor.close(ignored);
      desk_.close();
    });
    thread_.finish();
  }

  Status bind(const Address& address) {
    const Result<std::vector<Endpoint>> endpoints = look_up(address.host, address.port);
    if (!endpoints) return endpoints.error();
    const bool everywhere = endpoints->front().address().is_unspecified();
    const Endpoint first = everywhere ? Endpoint{asio::ip::tcp::v4(), address.port} : endpoints->front();
    if (const ErrorCode error = open_door(first)) return cannot_listen("TCP", address, error.value());
    address_ = {everywhere ? "0.0.0.0" : address.host, doors_.front().acceptor.local_endpoint().port()};
    has_ipv4_ = first.address().is_v4();
    // A machine without IPv6 is fine. Another program on its port is not: links to localhost would lead
    // there.
    if (everywhere && open_door({asio::ip::tcp::v6(), address_.port}) == asio::error::address_in_use)
      return cannot_listen("TCP", {"::", address_.port}, EADDRINUSE);
    return Done{};
  }

  /// The files are compressed while the caller gets on with starting. Early visitors wait in the kernel.
  void serve(WebFiles files, std::string path_prefix, Service service) {
    asio::post(thread_.executor(), [this, files = std::move(files), prefix = std::move(path_prefix),
                                    service = std::move(service)]() mutable {
      site_.emplace(std::move(files), std::move(prefix), desk_.tls() != nullptr, std::move(service));
      for (Door& door : doors_) await_visitor(door);
    });
  }

  const Address& address() const override { return address_; }
  bool has_ipv4() const override { return has_ipv4_; }
  std::unique_ptr<Link> accept(std::string_view subprotocol) override { return desk_.take_link(subprotocol); }

 private:
  struct Door {
    Acceptor acceptor;
    Timer pause;
    Endpoint peer{};  ///< Of the visitor that is being accepted.
  };

  ErrorCode open_door(const Endpoint& endpoint) {
    Acceptor acceptor{thread_.executor()};
    ErrorCode error;
    acceptor.open(endpoint.protocol(), error);
    // So that a server can start again while its last connections are still winding down.
    if (!error) acceptor.set_option(Acceptor::reuse_address{true}, error);
    if (!error && endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only{true}, error);
    if (!error) acceptor.bind(endpoint, error);
    if (!error) acceptor.listen(Acceptor::max_listen_connections, error);
    if (!error) doors_.push_back({std::move(acceptor), Timer{thread_.executor()}});
    return error;
  }

  void await_visitor(Door& door) {
    door.acceptor.async_accept(door.peer, [this, &door](ErrorCode error, Socket socket) {
      if (!door.acceptor.is_open()) return;
      if (error) {
        door.pause.expires_after(duration_of(accept_pause_seconds));
        return door.pause.async_wait([this, &door](ErrorCode /*cancelled*/) { await_visitor(door); });
      }
      if (auto stream = desk_.admit(std::move(socket), door.peer))
        start_visit(std::move(stream), door.peer, *site_, desk_);
      await_visitor(door);
    });
  }

  // In this order, since connections that are left when the thread ends go with it, and use these two.
  FrontDesk desk_;
  std::optional<Site> site_;
  IoThread thread_;
  std::list<Door> doors_;
  Address address_;
  bool has_ipv4_ = false;
};

}  // namespace

Result<std::unique_ptr<TcpPort>> listen_tcp(const Address& address, WebSettings web,
                                            const TcpSettings& settings) {
  Result<std::string> prefix = parse_path_prefix(web.path_prefix);
  if (!prefix) return prefix.error();
  std::vector<asio::ip::address> proxies;
  for (const std::string& proxy : web.trusted_proxies) {
    ErrorCode error;
    proxies.push_back(asio::ip::make_address(proxy, error));
    if (error) return Error{fmt::format("'{}' is not a proxy's IP address, such as 127.0.0.1", proxy)};
  }
  std::optional<asio::ssl::context> tls;
  if (web.tls) {
    Result<asio::ssl::context> loaded = load_tls(web.tls->certificate, web.tls->key);
    if (!loaded) return loaded.error();
    tls.emplace(*std::move(loaded));
  }

  auto port = std::make_unique<ListeningPort>(settings, std::move(tls), std::move(proxies));
  if (const Status bound = port->bind(address); !bound) return bound.error();
  port->serve(std::move(web.files), *std::move(prefix), std::move(web.service));
  return port;
}

}  // namespace shackle::http
