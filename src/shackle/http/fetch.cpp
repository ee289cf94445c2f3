#include "shackle/http/fetch.hpp"

#include <boost/asio/ssl/host_name_verification.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/format.h>

#include "shackle/http/detail/stream.hpp"

namespace shackle::http {
namespace {

std::string text_of(const ServerAddress& server, const Fetch& request) {
  std::string text = fmt::format("{} {}{} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n", request.method,
                                 server.path, request.path, server.address.text());
  if (!request.bearer_token.empty())
    text += fmt::format("Authorization: Bearer {}\r\n", request.bearer_token);
  if (!request.json.empty())
    text += fmt::format("Content-Type: application/json\r\nContent-Length: {}\r\n", request.json.size());
  return text + "\r\n" + request.json;
}

/// Runs one step after another, all within one time limit.
class Steps {
 public:
  explicit Steps(double seconds) : deadline_(Clock::now() + duration_of(seconds)) {}

  Executor executor() { return context_.get_executor(); }

  /// `start` is given the handler of the operation that it starts.
  ErrorCode take(const auto& start) {
    start([this](ErrorCode error, auto... /*bytes*/) { outcome_ = error; });
    outcome_ = asio::error::timed_out;
    context_.restart();
    context_.run_until(deadline_);
    return outcome_;
  }

 private:
  asio::io_context context_{1};
  Clock::time_point deadline_;
  ErrorCode outcome_;
};

}  // namespace

Result<Fetched> fetch(const ServerAddress& server, const Fetch& request) {
  const Result<std::vector<Endpoint>> endpoints = look_up(server.address.host, server.address.port);
  if (!endpoints) return endpoints.error();
  const auto failure = [&](std::string_view doing, ErrorCode error) {
    return Error{fmt::format("cannot {} {}: {}", doing, server.text(), error.message())};
  };
  asio::ssl::context tls{asio::ssl::context::tls_client};
  Steps steps{request.seconds};
  Socket socket{steps.executor()};
  ErrorCode error;
  for (const Endpoint& endpoint : *endpoints) {
    socket = Socket{steps.executor()};
    error = steps.take([&](auto done) { socket.async_connect(endpoint, done); });
    if (!error || error == asio::error::timed_out) break;
  }
  if (error) return failure("reach", error);

  const auto stream = std::make_shared<Stream>(std::move(socket));
  if (server.tls && request.checks_certificate) {
    tls.set_default_verify_paths();
    tls.set_verify_mode(asio::ssl::verify_peer);
    tls.set_verify_callback(asio::ssl::host_name_verification{server.address.host});
  }
  if (server.tls) error = steps.take([&](auto done) { stream->demand_tls(tls, server.address.host, done); });
  if (error) return failure("agree on TLS with", error);

  const std::string text = text_of(server, request);
  boost::beast::flat_buffer unread;
  boost::beast::http::response_parser<boost::beast::http::string_body> parser;
  parser.body_limit(largest_fetched_bytes);
  error = steps.take([&](auto done) { asio::async_write(*stream, asio::buffer(text), done); });
  if (!error)
    error = steps.take([&](auto done) { boost::beast::http::async_read(*stream, unread, parser, done); });
  if (error) return failure("get an answer from", error);
  return Fetched{static_cast<int>(parser.get().result_int()), std::move(parser.get().body())};
}

}  // namespace shackle::http
