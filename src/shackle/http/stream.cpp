#include "shackle/http/detail/stream.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>

#include "shackle/tables/files.hpp"

namespace shackle::http {
namespace {

/// The socket counts as writable with under half of this unsent. Whatever the kernel holds can no longer be
/// replaced by something newer, so it is about one snapshot.
constexpr int kernel_backlog_bytes = 2048;

constexpr std::uint8_t tls_handshake_record = 0x16;
constexpr std::size_t largest_pem_bytes = std::size_t{1} << 20;

/// As over IPv4 and Ethernet, with timestamps.
std::size_t with_tcp_headers(std::size_t bytes) {
  constexpr std::size_t header_bytes = 52;
  constexpr std::size_t segment_bytes = 1448;
  return bytes + (bytes + segment_bytes - 1) / segment_bytes * header_bytes;
}

}  // namespace

Stream::Stream(Socket connected, SharedTally tally)
    : socket_(std::move(connected)), tally_(std::move(tally)) {
  // Either only costs time if it fails.
  constexpr int on = 1;
  setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &kernel_backlog_bytes,
             sizeof kernel_backlog_bytes);
}

void Stream::offer_tls(asio::ssl::context& context, Callback done) {
  auto first = std::make_shared<std::uint8_t>();
  const asio::mutable_buffer buffer{first.get(), 1};
  socket_.async_receive(buffer, Socket::message_peek,
                        Completion{[this, self = shared_from_this(), first, &context, done = std::move(done)](
                                       ErrorCode error, std::size_t) {
                          if (error || *first != tls_handshake_record) return done(error);
                          tls_.emplace(socket_, context);
                          shake_hands(asio::ssl::stream_base::server, done);
                        }});
}

void Stream::demand_tls(asio::ssl::context& context, const std::string& host, Callback done) {
  tls_.emplace(socket_, context);
  // A proxy may choose its site by this. The standard allows only names.
  ErrorCode is_a_name;
  asio::ip::make_address(host, is_a_name);
  if (is_a_name) SSL_set_tlsext_host_name(tls_->native_handle(), host.c_str());
  shake_hands(asio::ssl::stream_base::client, std::move(done));
}

bool Stream::has_room() {
  // A small write would succeed regardless, by joining the last unsent segment, until that held 64 KiB.
  pollfd question{.fd = socket_.native_handle(), .events = POLLOUT, .revents = 0};
  return poll(&question, 1, 0) != 0;
}

void Stream::await_room(Callback done) {
  socket_.async_wait(Socket::wait_write,
                     [self = shared_from_this(), done = std::move(done)](ErrorCode error) { done(error); });
}

void Stream::stop_sending() { ::shutdown(socket_.native_handle(), SHUT_WR); }

void Stream::close() {
  ErrorCode ignored;
  socket_.close(ignored);
  places_.clear();
}

void Stream::shake_hands(asio::ssl::stream_base::handshake_type role, Callback done) {
  tls_->async_handshake(
      role, [self = shared_from_this(), done = std::move(done)](ErrorCode error) { done(error); });
}

void Stream::read(asio::mutable_buffer buffer, Completion done) {
  Completion counted = counting(traffic_.bytes_received, tally_->tcp.bytes_received, std::move(done));
  if (tls_) return tls_->async_read_some(buffer, std::move(counted));
  socket_.async_read_some(buffer, std::move(counted));
}

void Stream::write(Completion done) {
  const asio::const_buffer buffer{writing_.data(), writing_.size()};
  Completion counted = counting(traffic_.bytes_sent, tally_->tcp.bytes_sent, std::move(done));
  if (tls_) return tls_->async_write_some(buffer, std::move(counted));
  socket_.async_write_some(buffer, std::move(counted));
}

Completion Stream::counting(std::uint64_t& total, Tally::Count& overall, Completion done) {
  return Completion{[self = shared_from_this(), &total, &overall, done = std::move(done)](ErrorCode error,
                                                                                          std::size_t bytes) {
    total += with_tcp_headers(bytes);
    overall += with_tcp_headers(bytes);
    done(error, bytes);
  }};
}

Result<asio::ssl::context> load_tls(const std::string& certificate_file, const std::string& key_file) {
  const Result<std::string> chain = read_file(certificate_file, largest_pem_bytes);
  if (!chain) return chain.error();
  const Result<std::string> key = read_file(key_file, largest_pem_bytes);
  if (!key) return key.error();
  // Both forms of a locked key say so. OpenSSL would stop to ask at the terminal.
  if (key->find("ENCRYPTED") != std::string::npos)
    return Error{
        fmt::format("{0} is locked by a passphrase; unlock a copy with: openssl pkey -in {0}", key_file)};

  asio::ssl::context context{asio::ssl::context::tls_server};
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  SSL_CTX_set_options(context.native_handle(), SSL_OP_NO_RENEGOTIATION);
  // The key goes first, so that a mismatch is not taken for a damaged file.
  ErrorCode error;
  context.use_private_key(asio::buffer(*key), asio::ssl::context::pem, error);
  if (error) return Error{fmt::format("{} holds no usable private key in PEM form", key_file)};
  context.use_certificate_chain(asio::buffer(*chain), error);
  if (error)
    return Error{
        fmt::format("{} holds no usable certificate in PEM form: {}", certificate_file, error.message())};
  if (SSL_CTX_check_private_key(context.native_handle()) != 1)
    return Error{fmt::format("{} is not the key of the certificate in {}", key_file, certificate_file)};
  return context;
}

Result<std::vector<Endpoint>> look_up(const std::string& host, std::uint16_t port) {
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found) != 0)
    return Error{fmt::format("cannot find an address for '{}'", host)};
  std::vector<Endpoint> endpoints;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next)
    std::memcpy(endpoints.emplace_back().data(), each->ai_addr, each->ai_addrlen);
  freeaddrinfo(found);
  std::ranges::stable_partition(endpoints, [](const Endpoint& each) { return each.address().is_v4(); });
  return endpoints;
}

}  // namespace shackle::http
