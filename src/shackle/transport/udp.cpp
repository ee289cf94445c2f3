#include "shackle/transport/udp.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <deque>
#include <mutex>

#include <enet/enet.h>
#include <fmt/format.h>

#include "shackle/compression/zlib_stream.hpp"
#include "shackle/net/message_sizes.hpp"
#include "shackle/transport/cookie.hpp"
#include "shackle/transport/screening.hpp"

namespace shackle {
namespace {

constexpr std::size_t channel_count = 2;
constexpr std::size_t longest_frame_to_server = longest_frame_of(longest_to_server);
constexpr std::size_t ip_and_udp_header_bytes = 28;
/// About what ENet spends on keeping a packet, so that a backlog of tiny ones is bounded too.
constexpr std::size_t packet_overhead_bytes = 160;
constexpr int max_events_per_service = 8192;
constexpr int socket_buffer_bytes = 1 << 20;
/// A longer gap between services is our own pause, and is not held against the other end.
constexpr enet_uint32 own_pause_ms = 1000;

enet_uint32 to_ms(double seconds) { return static_cast<enet_uint32>(seconds * 1000); }

void set_patience(ENetPeer& peer, double seconds) {
  enet_peer_timeout(&peer, ENET_PEER_TIMEOUT_LIMIT, to_ms(seconds), to_ms(seconds));
}

bool is_loopback(const ENetAddress& address) { return ENET_NET_TO_HOST_32(address.host) >> 24 == 127; }

/// What `enet_crc32` comes to, several times as fast.
enet_uint32 checksum_of(const ENetBuffer* buffers, std::size_t count) {
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU + sizeof(enet_uint32)> datagram;
  std::size_t size = 0;
  for (const ENetBuffer& buffer : std::span{buffers, count}) {
    if (buffer.dataLength > datagram.size() - size) return enet_crc32(buffers, count);
    std::memcpy(datagram.data() + std::exchange(size, size + buffer.dataLength), buffer.data,
                buffer.dataLength);
  }
  return ENET_HOST_TO_NET_32(crc32_of(ByteSpan{datagram}.first(size)));
}

/// Counts a packet in `backlog` until ENet is done with it.
ENetPacket* create_counted_packet(ByteSpan bytes, enet_uint32 flags, std::size_t& backlog) {
  ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), flags);
  SHACKLE_ASSERT(packet != nullptr);
  backlog += bytes.size() + packet_overhead_bytes;
  packet->userData = &backlog;
  packet->freeCallback = [](ENetPacket* done) {
    *static_cast<std::size_t*>(done->userData) -= done->dataLength + packet_overhead_bytes;
  };
  return packet;
}

/// What a link and its host both know of one connection.
struct Connection {
  ENetPeer* peer = nullptr;  ///< Null once closed: ENet gives the slot to someone else.
  std::string name;
  bool open = false;
  std::optional<std::string> why_closed;
  std::deque<Packet> inbox;
  std::vector<Bytes> unsent;  ///< Reliable messages from before it opened.
  std::size_t largest_sent_bytes = 0;

  void close(std::string reason) {
    peer = nullptr;
    why_closed = std::move(reason);
  }
};

/// One socket and its connections. The listener and every link share it, so they may end in any order.
class Host {
 public:
  Host(ENetHost* host, const UdpSettings& settings, bool listening)
      : host_(host), settings_(settings), connections_(host->peerCount), backlogs_(host->peerCount) {
    host->checksum = checksum_of;
    host->maximumPacketSize = longest_frame_of(longest_to_client);
    // ENet checks this before it counts a new packet, so a listener also screens each one's size.
    host->maximumWaitingData = 16 * (listening ? longest_to_server : longest_to_client);
    host->intercept = listening ? screen_arrival : answer_challenge;
    // A host has no pointer for its owner, but a peer has one that ENet never touches.
    host->peers[0].data = this;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
  }
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() {
    for (ENetPeer& peer : std::span{host_->peers, host_->peerCount}) {
      // ENet drops what the other end has yet to read when a disconnection follows it, and that would be
      // this end's last words: a server's reason, or a client's giving up of its place.
      if (peer.state != ENET_PEER_STATE_DISCONNECT_LATER) enet_peer_disconnect_now(&peer, 0);
    }
    enet_host_destroy(host_);
  }

  std::shared_ptr<Connection> dial(const ENetAddress& address, std::string name) {
    connections_[0] = std::make_shared<Connection>();
    connections_[0]->name = std::move(name);
    request_connection(address, 0);
    return connections_[0];
  }

  std::shared_ptr<Connection> take_unaccepted() {
    if (unaccepted_.empty()) return nullptr;
    std::shared_ptr<Connection> connection = std::move(unaccepted_.front());
    unaccepted_.pop_front();
    return connection;
  }

  const Traffic& traffic() const { return traffic_; }
  std::size_t backlog_of(const Connection& connection) const {
    return connection.peer != nullptr ? backlogs_[connection.peer->incomingPeerID] : 0;
  }
  /// For what links may do on different threads.
  std::unique_lock<std::mutex> lock() { return std::unique_lock{mutex_}; }

  void send(Connection& connection, Channel channel, ByteSpan bytes) {
    ENetPeer* const peer = connection.peer;
    if (peer == nullptr) return;
    const bool reliable = channel == Channel::reliable;
    if (!connection.open) {
      if (reliable) connection.unsent.emplace_back(bytes.begin(), bytes.end());
      return;
    }
    std::size_t& backlog = backlogs_[peer->incomingPeerID];
    connection.largest_sent_bytes = std::max(connection.largest_sent_bytes, bytes.size());
    if (backlog > settings_.max_backlog_bytes + connection.largest_sent_bytes) {
      hang_up(connection, fmt::format("{} is not keeping up with what it is sent", connection.name));
      enet_peer_disconnect_now(peer, 0);
      return;
    }
    ENetPacket* const packet =
        create_counted_packet(bytes, reliable ? ENET_PACKET_FLAG_RELIABLE : 0, backlog);
    if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) < 0) enet_packet_destroy(packet);
    unflushed_ = true;
  }

  void hang_up(Connection& connection, std::string reason) {
    ENetPeer* const peer = connection.peer;
    if (peer == nullptr) return;
    connection.close(std::move(reason));
    connections_[peer->incomingPeerID] = nullptr;
    enet_peer_disconnect_later(peer, 0);
    enet_host_flush(host_);
  }

  /// ENet goes through every peer, so all the links of a room share one flush.
  void flush() {
    if (std::exchange(unflushed_, false)) enet_host_flush(host_);
  }

  void service() {
    excuse_own_pause();
    count_traffic();
    ENetEvent event;
    for (int count = 0; count < max_events_per_service && enet_host_service(host_, &event, 0) > 0; ++count) {
      if (event.type == ENET_EVENT_TYPE_CONNECT) on_connect(*event.peer);
      if (event.type == ENET_EVENT_TYPE_DISCONNECT) on_disconnect(*event.peer);
      if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        on_receive(*event.peer, event.channelID, {event.packet->data, event.packet->dataLength});
        enet_packet_destroy(event.packet);
      }
    }
    if (const auto cookie = std::exchange(cookie_to_repeat_, std::nullopt)) {
      const ENetAddress address = host_->peers[0].address;
      enet_peer_reset(&host_->peers[0]);
      request_connection(address, *cookie);
      enet_host_flush(host_);
    }
  }

 private:
  static Host& owner_of(const ENetHost& host) { return *static_cast<Host*>(host.peers[0].data); }

  /// Returns 1 to hide the datagram from ENet.
  static int screen_arrival(ENetHost* host, ENetEvent* /*event*/) {
    const ByteSpan datagram{host->receivedData, host->receivedDataLength};
    const UdpSettings& settings = owner_of(*host).settings_;
    const auto refuse = [&] {
      ++settings.tally->refused[Refused::malformed];
      return 1;
    };
    if (!is_modest(datagram, longest_frame_to_server)) return refuse();
    const int peer_id = (datagram[0] << 8 | datagram[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (peer_id != ENET_PROTOCOL_MAXIMUM_PEER_ID) return 0;

    ENetProtocolConnect request;
    constexpr std::size_t before_request = sizeof(ENetProtocolHeader) + sizeof(enet_uint32);  // and checksum
    if (datagram.size() != before_request + sizeof request) return refuse();
    std::memcpy(&request, &datagram[before_request], sizeof request);
    const CookieJar& jar = owner_of(*host).cookies_;
    const ENetAddress& from = host->receivedAddress;
    // ENet has one limit for every address, and reads it as it handles this request.
    host->duplicatePeers =
        is_loopback(from) && !settings.limit_loopback ? settings.max_links : settings.max_links_per_address;
    if (jar.accepts(ENET_NET_TO_HOST_32(request.data), from.host, from.port, host->serviceTime)) return 0;

    Bytes challenge =
        write_challenge({request.connectID, jar.cookie_for(from.host, from.port, host->serviceTime)});
    const ENetBuffer buffer{.data = challenge.data(), .dataLength = challenge.size()};
    enet_socket_send(host->socket, &from, &buffer, 1);
    settings.tally->udp.bytes_sent += challenge.size() + ip_and_udp_header_bytes;
    return 1;
  }

  static int answer_challenge(ENetHost* host, ENetEvent* /*event*/) {
    const auto challenge = read_challenge({host->receivedData, host->receivedDataLength});
    if (!challenge) return 0;
    const ENetPeer& peer = host->peers[0];
    if (peer.state == ENET_PEER_STATE_CONNECTING && challenge->connect_id == peer.connectID) {
      owner_of(*host).cookie_to_repeat_ = challenge->cookie;
    }
    return 1;
  }

  void request_connection(const ENetAddress& address, std::uint32_t cookie) {
    if (!connections_[0]) return;
    ENetPeer* const peer = enet_host_connect(host_, &address, channel_count, cookie);
    SHACKLE_ASSERT(peer != nullptr);
    set_patience(*peer, settings_.connect_seconds);
    connections_[0]->peer = peer;
  }

  /// ENet's own totals have 32 bits, and are for their reader to reset.
  void count_traffic() {
    const std::size_t sent = std::exchange(host_->totalSentData, 0) +
                             std::exchange(host_->totalSentPackets, 0) * ip_and_udp_header_bytes;
    const std::size_t received = std::exchange(host_->totalReceivedData, 0) +
                                 std::exchange(host_->totalReceivedPackets, 0) * ip_and_udp_header_bytes;
    traffic_.bytes_sent += sent;
    traffic_.bytes_received += received;
    settings_.tally->udp.bytes_sent += sent;
    settings_.tally->udp.bytes_received += received;
  }

  /// Solo play pauses by not running. Without this, ENet would wake to find its last packets long
  /// unanswered, and drop the connection before reading the answers.
  void excuse_own_pause() {
    const enet_uint32 now = enet_time_get();
    if (now - std::exchange(last_service_ms_, now) < own_pause_ms) return;
    for (ENetPeer& peer : std::span{host_->peers, host_->peerCount}) {
      if (peer.state != ENET_PEER_STATE_CONNECTED) continue;
      peer.earliestTimeout = 0;
      ENetList* const sent = &peer.sentReliableCommands;
      for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
           node = enet_list_next(node)) {
        reinterpret_cast<ENetOutgoingCommand*>(node)->sentTime = now;
      }
    }
  }

  void on_connect(ENetPeer& peer) {
    set_patience(peer, settings_.silence_seconds);
    // Never throttle: that drops snapshots whenever the round trip varies.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    std::shared_ptr<Connection>& connection = connections_[peer.incomingPeerID];
    if (!connection) {
      std::array<char, 16> host{};
      enet_address_get_host_ip(&peer.address, host.data(), host.size());
      connection = unaccepted_.emplace_back(std::make_shared<Connection>());
      connection->peer = &peer;
      connection->name = Address{host.data(), peer.address.port}.text();
    }
    connection->open = true;
    // Held here, because a send that closes the connection empties its slot.
    const std::shared_ptr<Connection> opened = connection;
    for (const Bytes& message : std::exchange(opened->unsent, {})) send(*opened, Channel::reliable, message);
  }

  void on_disconnect(const ENetPeer& peer) {
    const std::shared_ptr<Connection> connection = std::exchange(connections_[peer.incomingPeerID], nullptr);
    if (!connection) return;
    connection->close(
        connection->open
            ? fmt::format("the connection to {} was closed or lost", connection->name)
            : fmt::format("no answer from {}: is a server running there, with its UDP port open?",
                          connection->name));
  }

  void on_receive(const ENetPeer& peer, enet_uint8 channel_id, ByteSpan bytes) {
    const std::shared_ptr<Connection> connection = connections_[peer.incomingPeerID];
    if (!connection) return;
    const bool full = connection->inbox.size() >= max_waiting_packets;
    if (static_cast<Channel>(channel_id) == Channel::unreliable) {
      if (full || bytes.size() > max_carried_datagram_bytes) {
        ++settings_.tally->refused[full ? Refused::too_fast : Refused::malformed];
        return;
      }
      connection->inbox.push_back({Channel::unreliable, {bytes.begin(), bytes.end()}});
    } else if (!full) {
      connection->inbox.push_back({Channel::reliable, {bytes.begin(), bytes.end()}});
    } else {
      hang_up(*connection, fmt::format("{} sent too much", connection->name));
    }
  }

  std::mutex mutex_;
  ENetHost* host_;
  UdpSettings settings_;
  std::vector<std::shared_ptr<Connection>> connections_;  ///< By ENet's peer slot.
  std::vector<std::size_t> backlogs_;  ///< In bytes, by slot: packets can outlive their connection.
  std::deque<std::shared_ptr<Connection>> unaccepted_;
  Traffic traffic_;
  bool unflushed_ = true;
  CookieJar cookies_;
  std::optional<std::uint32_t> cookie_to_repeat_;
  enet_uint32 last_service_ms_ = enet_time_get();
};

class UdpLink final : public Link {
 public:
  /// A client's link services its host itself. A listener does so once for all its links.
  UdpLink(std::shared_ptr<Host> host, std::shared_ptr<Connection> connection, bool services_host)
      : host_(std::move(host)), connection_(std::move(connection)), services_host_(services_host) {}
  UdpLink(const UdpLink&) = delete;
  UdpLink& operator=(const UdpLink&) = delete;
  ~UdpLink() override {
    const auto lock = host_->lock();
    host_->hang_up(*connection_, {});
  }

  void send(Channel channel, ByteSpan bytes) override {
    // ENet would quietly make an oversized datagram reliable.
    SHACKLE_ASSERT(channel == Channel::reliable || bytes.size() <= max_carried_datagram_bytes);
    const auto lock = host_->lock();
    host_->send(*connection_, channel, bytes);
  }

  void flush() override { host_->flush(); }

  std::optional<Packet> receive() override {
    std::deque<Packet>& inbox = connection_->inbox;
    if (inbox.empty() && services_host_) host_->service();
    if (inbox.empty()) return std::nullopt;
    Packet packet = std::move(inbox.front());
    inbox.pop_front();
    return packet;
  }

  std::optional<std::string> why_closed() const override { return connection_->why_closed; }
  std::string peer_name() const override { return connection_->name; }
  Traffic traffic() const override { return services_host_ ? host_->traffic() : Traffic{}; }
  std::size_t backlog_bytes() const override { return host_->backlog_of(*connection_); }

 private:
  std::shared_ptr<Host> host_;
  std::shared_ptr<Connection> connection_;
  bool services_host_;
};

class HostListener final : public Listener {
 public:
  explicit HostListener(std::shared_ptr<Host> host) : host_(std::move(host)) {}

  std::unique_ptr<Link> accept() override {
    host_->service();
    std::shared_ptr<Connection> connection = host_->take_unaccepted();
    return connection ? std::make_unique<UdpLink>(host_, std::move(connection), false) : nullptr;
  }

 private:
  std::shared_ptr<Host> host_;
};

Result<ENetAddress> resolve(const Address& address) {
  ENetAddress resolved{.host = 0, .port = address.port};
  if (enet_initialize() != 0) return Error{"cannot start the network"};
  if (enet_address_set_host(&resolved, address.host.c_str()) != 0) {
    return Error{fmt::format("cannot find an IPv4 address for '{}'", address.host)};
  }
  return resolved;
}

}  // namespace

Result<UdpListener> listen_udp(const Address& address, const UdpSettings& settings) {
  const Result<ENetAddress> resolved = resolve(address);
  if (!resolved) return resolved.error();
  ENetHost* const host = enet_host_create(&*resolved, settings.max_links, channel_count, 0, 0);
  if (host == nullptr) return cannot_listen("UDP", address, errno);
  return UdpListener{std::make_unique<HostListener>(std::make_shared<Host>(host, settings, true)),
                     {address.host, host->address.port}};
}

Result<std::unique_ptr<Link>> connect_udp(const Address& address, const UdpSettings& settings) {
  const Result<ENetAddress> resolved = resolve(address);
  if (!resolved) return resolved.error();
  ENetHost* const socket = enet_host_create(nullptr, 1, channel_count, 0, 0);
  if (socket == nullptr) return Error{"cannot open a UDP socket: " + std::generic_category().message(errno)};
  const auto host = std::make_shared<Host>(socket, settings, false);
  return std::make_unique<UdpLink>(host, host->dial(*resolved, address.text()), true);
}

}  // namespace shackle
