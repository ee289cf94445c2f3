#include "shackle/http/listen.hpp"

#include <fmt/format.h>

#include "shackle/net/message_sizes.hpp"
#include "shackle/net/packed_link.hpp"
#include "shackle/net/socket_frames.hpp"
#include "shackle/transport/secure_link.hpp"
#include "shackle/transport/udp.hpp"

namespace shackle::http {
namespace {

/// At finding a number that is free for UDP as well as TCP.
constexpr int attempts_at_any_port = 16;

/// The game's links, by either way, before the secure layer.
class NativeListener final : public Listener {
 public:
  NativeListener(std::unique_ptr<Listener> udp, TcpPort& tcp) : udp_(std::move(udp)), tcp_(tcp) {}

  std::unique_ptr<Link> accept() override {
    std::unique_ptr<Link> link = udp_ ? udp_->accept() : nullptr;
    return link ? std::move(link) : tcp_.accept(sealed_subprotocol);
  }

 private:
  std::unique_ptr<Listener> udp_;  ///< May be null.
  TcpPort& tcp_;
};

class PlayerListener final : public Listener {
 public:
  PlayerListener(std::unique_ptr<Listener> udp, std::unique_ptr<TcpPort> tcp, const Identity& identity,
                 const SharedTally& tally)
      : tcp_(std::move(tcp)),
        native_(secure_listener(std::make_unique<NativeListener>(std::move(udp), *tcp_), identity, packer_,
                                tally)) {}

  std::unique_ptr<Link> accept() override {
    if (std::unique_ptr<Link> link = native_->accept()) return link;
    std::unique_ptr<Link> link = tcp_->accept(plain_subprotocol);
    return link ? packed_link(std::move(link), longest_to_server, packer_) : nullptr;
  }

  void prepare(ByteSpan message) override { packer_->prepare(message); }

 private:
  std::shared_ptr<Packer> packer_ = std::make_shared<Packer>();
  std::unique_ptr<TcpPort> tcp_;
  std::unique_ptr<Listener> native_;
};

Result<Listening> listen_on_both(const Address& address, const Identity& identity, const WebSettings& web,
                                 const TcpSettings& settings) {
  Result<std::unique_ptr<TcpPort>> tcp = listen_tcp(address, web, settings);
  if (!tcp) return tcp.error();
  Listening listening{nullptr, (*tcp)->address(), (*tcp)->has_ipv4(), web.tls.has_value(),
                      !web.files.empty()};
  Result<UdpListener> udp =
      listening.has_udp
          ? listen_udp(listening.address, {.max_links = settings.max_links,
                                           .max_links_per_address = settings.max_links_per_address,
                                           .tally = settings.tally})
          : UdpListener{};
  if (!udp) return udp.error();
  listening.listener =
      std::make_unique<PlayerListener>(std::move(udp->listener), *std::move(tcp), identity, settings.tally);
  return listening;
}

}  // namespace

std::string Listening::link_at(const std::string& host) const {
  return fmt::format("{}://{}/", has_tls ? "https" : "http", Address{host, address.port}.text());
}

Result<Listening> listen_for_players(const Address& address, const Identity& identity, const WebSettings& web,
                                     const TcpSettings& settings) {
  for (int attempt = 1;; ++attempt) {
    Result<Listening> listening = listen_on_both(address, identity, web, settings);
    if (listening || address.port != 0 || attempt == attempts_at_any_port) return listening;
  }
}

}  // namespace shackle::http
