#pragma once

#include <array>
#include <deque>
#include <mutex>
#include <set>

#include "shackle/http/detail/web_socket.hpp"
#include "shackle/http/site.hpp"

namespace shackle::http {

/// What all of a port's connections share: who is let in, and the links that wait for the server. Only
/// `take_link` may be called from outside the network's thread.
class FrontDesk {
 public:
  FrontDesk(const TcpSettings& settings, std::optional<asio::ssl::context> tls,
            std::vector<asio::ip::address> trusted_proxies);

  const TcpSettings& settings() const { return settings_; }
  asio::ssl::context* tls() { return tls_ ? &*tls_ : nullptr; }

  /// Null if there are too many connections.
  std::shared_ptr<Stream> admit(Socket socket, const Endpoint& peer);
  /// It has ended, or is now a WebSocket.
  void forget(Stream& stream) { visitors_.erase(&stream); }
  /// Makes it a WebSocket, unless there are too many. `forwarded_for` is the request's X-Forwarded-For.
  bool upgrade(const std::shared_ptr<Stream>& stream, const Endpoint& peer, std::string_view forwarded_for,
               const RequestHeader& request, std::string_view subprotocol);
  /// Who is really asking, by the word of trusted proxies.
  asio::ip::address client_behind(asio::ip::address peer, std::string_view forwarded_for) const;
  /// Drops every download, and lets every WebSocket deliver its last words.
  void close();

  std::unique_ptr<Link> take_link(std::string_view subprotocol);

 private:
  bool is_trusted(const asio::ip::address& address) const;
  std::optional<std::string> limited_household(const asio::ip::address& address) const;
  std::deque<std::unique_ptr<Link>>& arrivals_of(std::string_view subprotocol);

  TcpSettings settings_;
  std::optional<asio::ssl::context> tls_;
  std::vector<asio::ip::address> trusted_proxies_;
  Quota connections_;
  Quota links_;
  std::set<Stream*> visitors_;  ///< The connections that speak HTTP.
  std::vector<std::weak_ptr<Mailbox>> mailboxes_;
  std::mutex arriving_;
  /// Plain and sealed. With `max_links` of a kind waiting, the next is refused.
  std::array<std::deque<std::unique_ptr<Link>>, 2> arrivals_;
};

/// Answers a new connection's requests until it ends or becomes a WebSocket. `site` and `desk` must outlive
/// it.
void start_visit(std::shared_ptr<Stream> stream, const Endpoint& peer, const Site& site, FrontDesk& desk);

}  // namespace shackle::http
