#pragma once

// A client and a tunnel of plain system calls, which share no code with what they test.

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include <openssl/ssl.h>

#include "shackle/http/tcp.hpp"
#include "support/temp_folder.hpp"

namespace shackle::test {

inline const Address any_port{"127.0.0.1", 0};

/// The bound only ends a failing test.
bool eventually(const std::function<bool()>& done);

/// A self-signed certificate and its key, as NAME.crt and NAME.key.
http::TlsFiles make_certificate(const TempFolder& folder, const std::string& name,
                                const std::string& passphrase = {});

struct Reply {
  int status = 0;  ///< 0 if the connection ended first.
  std::map<std::string, std::string> fields;
  std::string body;
};

/// Blocks, and throws if a failing test has kept it waiting. Its receive buffer is small, so it soon stalls.
class Visitor {
 public:
  explicit Visitor(const Address& server, bool tls = false);
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  ~Visitor();

  void write(std::string_view bytes);
  /// Fewer if the connection ends.
  std::string read(std::size_t count);
  Reply read_reply(bool with_body = true);
  /// Each of `fields` ends in CRLF.
  Reply get(const std::string& target, const std::string& fields = {});
  Reply upgrade(std::string_view subprotocol, const std::string& fields = {},
                const std::string& target = "/socket");

  void write_frame(std::string_view payload, std::uint8_t opcode = 2);
  /// The next whole message, skipping pings unanswered. None once the server closes.
  std::optional<std::string> read_message();

 private:
  int socket_;
  std::unique_ptr<SSL, decltype(&SSL_free)> tls_{nullptr, SSL_free};
};

/// Forwards one TCP connection at a time, and no UDP, as `ssh -R` would.
class Tunnel {
 public:
  explicit Tunnel(const Address& to);

  const Address& address() const { return address_; }
  /// Closes the tunnel, and gives all that went through it.
  std::string overheard();

 private:
  Address address_ = any_port;
  std::string overheard_;
  std::jthread thread_;
};

}  // namespace shackle::test
