#include "http/loopback.hpp"

#include <array>
#include <csignal>
#include <stdexcept>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <openssl/pem.h>
#include <poll.h>
#include <unistd.h>

namespace shackle::test {
namespace {

void require(bool done, const char* what) {
  if (!done) throw std::runtime_error{fmt::format("the test could not {}", what)};
}

sockaddr_in loopback_at(std::uint16_t port) {
  return {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
}

int connected_socket(std::uint16_t port) {
  const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  const timeval patience{.tv_sec = 30, .tv_usec = 0};
  const int buffer_bytes = 8192;
  const int on = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in address = loopback_at(port);
  require(connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0, "connect");
  return descriptor;
}

void relay(int near, int far, const std::stop_token& stop, std::string& overheard) {
  std::array<pollfd, 2> ends{{{near, POLLIN, 0}, {far, POLLIN, 0}}};
  std::array<char, 4096> buffer{};
  while (!stop.stop_requested()) {
    poll(ends.data(), ends.size(), 10);
    for (const pollfd& end : ends) {
      if (end.revents == 0) continue;
      const ssize_t count = recv(end.fd, buffer.data(), buffer.size(), 0);
      if (count <= 0) return;
      overheard.append(buffer.data(), static_cast<std::size_t>(count));
      send(end.fd == near ? far : near, buffer.data(), static_cast<std::size_t>(count), MSG_NOSIGNAL);
    }
  }
}

}  // namespace

bool eventually(const std::function<bool()>& done) {
  for (int attempt = 0; attempt < 30'000; ++attempt) {
    if (done()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return false;
}

http::TlsFiles make_certificate(const TempFolder& folder, const std::string& name,
                                const std::string& passphrase) {
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key{EVP_EC_gen("P-256"), EVP_PKEY_free};
  const std::unique_ptr<X509, decltype(&X509_free)> certificate{X509_new(), X509_free};
  X509_NAME* const subject = X509_get_subject_name(certificate.get());
  X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("localhost"),
                             -1, -1, 0);
  X509_set_issuer_name(certificate.get(), subject);
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), 0);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 3600);
  X509_set_pubkey(certificate.get(), key.get());
  require(X509_sign(certificate.get(), key.get(), EVP_sha256()) > 0, "sign a certificate");

  http::TlsFiles files{folder.path() / (name + ".crt"), folder.path() / (name + ".key")};
  using File = std::unique_ptr<BIO, decltype(&BIO_free)>;
  PEM_write_bio_X509(File{BIO_new_file(files.certificate.c_str(), "w"), BIO_free}.get(), certificate.get());
  PEM_write_bio_PrivateKey(File{BIO_new_file(files.key.c_str(), "w"), BIO_free}.get(), key.get(),
                           passphrase.empty() ? nullptr : EVP_aes_128_cbc(),
                           reinterpret_cast<const unsigned char*>(passphrase.data()),
                           static_cast<int>(passphrase.size()), nullptr, nullptr);
  return files;
}

Visitor::Visitor(const Address& server, bool tls) : socket_(connected_socket(server.port)) {
  if (!tls) return;
  // OpenSSL writes with no MSG_NOSIGNAL.
  std::signal(SIGPIPE, SIG_IGN);
  const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context{SSL_CTX_new(TLS_client_method()),
                                                                  SSL_CTX_free};
  tls_.reset(SSL_new(context.get()));
  SSL_set_fd(tls_.get(), socket_);
  require(SSL_connect(tls_.get()) == 1, "agree on TLS");
}

Visitor::~Visitor() { close(socket_); }

void Visitor::write(std::string_view bytes) {
  if (tls_) {
    SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size()));
  } else {
    send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }
}

std::string Visitor::read(std::size_t count) {
  std::string bytes(count, '\0');
  for (std::size_t filled = 0; filled < count;) {
    errno = 0;
    const ssize_t got = tls_ ? SSL_read(tls_.get(), &bytes[filled], static_cast<int>(count - filled))
                             : recv(socket_, &bytes[filled], count - filled, 0);
    require(got > 0 || errno != EAGAIN, "get anything more from the server");
    if (got <= 0) return bytes.substr(0, filled);
    filled += static_cast<std::size_t>(got);
  }
  return bytes;
}

Reply Visitor::read_reply(bool with_body) {
  Reply reply;
  for (std::string line; line != "\r\n";) {
    for (line.clear(); !line.ends_with("\r\n");) {
      const std::string letter = read(1);
      if (letter.empty()) return {};
      line += letter;
    }
    if (reply.status == 0) {
      reply.status = std::stoi(line.substr(line.find(' ')));
    } else if (const std::size_t colon = line.find(": "); colon != std::string::npos) {
      reply.fields[line.substr(0, colon)] = line.substr(colon + 2, line.size() - colon - 4);
    }
  }
  if (with_body && reply.fields.contains("Content-Length"))
    reply.body = read(std::stoul(reply.fields["Content-Length"]));
  return reply;
}

Reply Visitor::get(const std::string& target, const std::string& fields) {
  write(fmt::format("GET {} HTTP/1.1\r\nHost: games.test:4000\r\n{}\r\n", target, fields));
  return read_reply();
}

Reply Visitor::upgrade(std::string_view subprotocol, const std::string& fields, const std::string& target) {
  return get(
      target,
      fmt::format("Upgrade: websocket\r\nConnection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: {}\r\n{}",
                  subprotocol, fields));
}

void Visitor::write_frame(std::string_view payload, std::uint8_t opcode) {
  constexpr std::size_t two_byte_length = 126;
  std::string frame{static_cast<char>(0x80 | opcode),
                    static_cast<char>(0x80 | std::min(payload.size(), two_byte_length))};
  if (payload.size() >= two_byte_length)
    frame += {static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
  // A mask of zeros changes nothing.
  write(frame.append(4, '\0').append(payload));
}

std::optional<std::string> Visitor::read_message() {
  constexpr int close_opcode = 8;
  for (std::string message;;) {
    const std::string head = read(2);
    if (head.size() < 2 || (head[0] & 0xf) == close_opcode) return std::nullopt;
    std::size_t size = static_cast<unsigned char>(head[1]);
    if (size >= 126) {
      const std::string digits = read(size == 126 ? 2 : 8);
      size = 0;
      for (const char digit : digits) size = size << 8 | static_cast<unsigned char>(digit);
    }
    const std::string payload = read(size);
    if ((head[0] & 0xf) > close_opcode) continue;
    message += payload;
    if ((head[0] & 0x80) != 0) return message;
  }
}

Tunnel::Tunnel(const Address& to) {
  const int entrance = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in bound = loopback_at(0);
  socklen_t size = sizeof bound;
  auto* const name = reinterpret_cast<sockaddr*>(&bound);
  require(
      bind(entrance, name, size) == 0 && listen(entrance, 4) == 0 && getsockname(entrance, name, &size) == 0,
      "listen");
  address_.port = ntohs(bound.sin_port);
  thread_ = std::jthread{[this, entrance, port = to.port](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      if (pollfd waiting{entrance, POLLIN, 0}; poll(&waiting, 1, 10) <= 0) continue;
      const int near = accept(entrance, nullptr, nullptr);
      const int far = connected_socket(port);
      relay(near, far, stop, overheard_);
      close(near);
      close(far);
    }
    close(entrance);
  }};
}

std::string Tunnel::overheard() {
  thread_ = {};
  return overheard_;
}

}  // namespace shackle::test
