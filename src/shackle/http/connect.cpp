#include "shackle/http/connect.hpp"

#include "shackle/http/tcp.hpp"
#include "shackle/net/socket_frames.hpp"
#include "shackle/transport/secure_link.hpp"
#include "shackle/transport/udp.hpp"

namespace shackle::http {

Result<std::unique_ptr<Link>> connect_to_server(const ServerAddress& server,
                                                std::shared_ptr<ServerTrust> trust,
                                                const FallbackSettings& settings) {
  Result<TcpDialler> tcp = tcp_dialler(server, sealed_subprotocol);
  if (!tcp) return tcp.error();
  std::unique_ptr<Link> udp;
  if (!server.tcp_only && !server.address.is_ipv6()) {
    // A name may have no IPv4 address, which leaves TCP.
    if (Result<std::unique_ptr<Link>> link = connect_udp(server.address)) udp = *std::move(link);
  }
  return secure_link(
      fallback_link(server.text(), std::move(udp), *std::move(tcp), settings),
      [trust = std::move(trust)](const PublicKey& key) { return trust ? trust->check(key) : Done{}; });
}

}  // namespace shackle::http
