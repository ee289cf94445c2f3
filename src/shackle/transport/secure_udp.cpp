#include "shackle/transport/secure_udp.hpp"

#include "shackle/transport/secure_link.hpp"

namespace shackle {

Result<UdpListener> listen_securely(const Address& address, const Identity& identity,
                                    const UdpSettings& settings) {
  Result<UdpListener> listening = listen_udp(address, settings);
  if (listening) listening->listener = secure_listener(std::move(listening->listener), identity);
  return listening;
}

Result<std::unique_ptr<Link>> connect_securely(const Address& address, std::shared_ptr<ServerTrust> trust,
                                               const UdpSettings& settings) {
  Result<std::unique_ptr<Link>> link = connect_udp(address, settings);
  if (!link) return link;
  return secure_link(*std::move(link), [trust = std::move(trust)](const PublicKey& key) {
    return trust ? trust->check(key) : Done{};
  });
}

}  // namespace shackle
