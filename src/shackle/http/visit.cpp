#include <algorithm>
#include <array>
#include <ctime>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <fmt/format.h>

#include "shackle/http/detail/front_desk.hpp"

namespace shackle::http {
namespace {

/// 'self' covers the WebSocket too.
constexpr std::string_view fields_of_every_response =
    "Content-Security-Policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'self'\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Referrer-Policy: no-referrer\r\n";

std::string http_date_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 64> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", gmtime_r(&now, &parts))};
}

std::string head_of(const Response& response, bool keep_alive) {
  const auto status = static_cast<beast::http::status>(response.status);
  std::string head = fmt::format("HTTP/1.1 {} {}\r\nDate: {}\r\n{}", response.status,
                                 std::string_view{beast::http::obsolete_reason(status)}, http_date_now(),
                                 fields_of_every_response);
  for (const auto& [name, value] : response.fields) head += fmt::format("{}: {}\r\n", name, value);
  if (status != beast::http::status::not_modified)
    head += fmt::format("Content-Length: {}\r\n", response.body ? response.body->size() : 0);
  return head + fmt::format("Connection: {}\r\n\r\n", keep_alive ? "keep-alive" : "close");
}

std::string field_of(const RequestHeader& header, std::string_view name) {
  std::string list;
  for (auto [field, end] = header.equal_range(name); field != end; ++field)
    list.append(list.empty() ? "" : ",").append(field->value());
  return list;
}

/// One connection, for as long as it speaks HTTP.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  Visit(std::shared_ptr<Stream> stream, Endpoint peer, const Site& site, FrontDesk& desk)
      : stream_(std::move(stream)),
        peer_(std::move(peer)),
        site_(site),
        desk_(desk),
        timer_(stream_->get_executor()) {}
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() { desk_.forget(*stream_); }

  void start() {
    expect_request();
    if (desk_.tls() == nullptr) return parse();
    stream_->offer_tls(*desk_.tls(), [self = shared_from_this()](ErrorCode error) {
      if (!error) self->parse();
    });
  }

 private:
  static constexpr std::size_t read_bytes = 4096;

  void close_at(Clock::time_point deadline) {
    timer_.expires_at(deadline);
    timer_.async_wait([weak = weak_from_this()](ErrorCode /*cancelled*/) {
      // It may have rung just before it was set again.
      if (const auto self = weak.lock(); self && self->timer_.expiry() <= Clock::now())
        self->stream_->close();
    });
  }

  void expect_request() {
    close_at(Clock::now() + duration_of(desk_.settings().request_seconds));
    parser_.emplace();
    parser_->header_limit(static_cast<std::uint32_t>(desk_.settings().max_header_bytes));
    // The parser is given no body, so a large one needs no answer of its own.
    parser_->body_limit(boost::none);
  }

  void read_then(void (Visit::*next)()) {
    stream_->async_read_some(unread_.prepare(read_bytes),
                             [this, self = shared_from_this(), next](ErrorCode error, std::size_t size) {
                               unread_.commit(size);
                               if (!error) (this->*next)();
                             });
  }

  void parse() {
    ErrorCode error = beast::http::error::need_more;
    if (unread_.size() > 0) unread_.consume(parser_->put(asio::const_buffer{unread_.data()}, error));
    keep_alive_ = false;
    if (error == beast::http::error::need_more) return read_then(&Visit::parse);
    if (error == beast::http::error::header_limit)
      return respond(text_response(431, "The request's header is too large."));
    if (error) {
      ++desk_.settings().tally->refused[Refused::malformed];
      return respond(text_response(400, "That is not an HTTP request."));
    }
    await_body();
  }

  /// Only a short one that says its length is read, and only with POST.
  std::size_t body_bytes() const {
    const std::uint64_t length = parser_->content_length().value_or(0);
    const bool taken =
        parser_->get().method() == beast::http::verb::post && length <= desk_.settings().max_body_bytes;
    return taken ? length : 0;
  }

  void await_body() {
    if (unread_.size() < body_bytes()) return read_then(&Visit::await_body);
    answer(parser_->get());
  }

  void answer(const RequestHeader& header) {
    if (!parser_->is_done() && body_bytes() == 0) {
      return respond(
          text_response(413, fmt::format("Only POST may have a body, with a Content-Length of at most {}.",
                                         desk_.settings().max_body_bytes)));
    }
    const std::string forwarded_for = field_of(header, "X-Forwarded-For");
    const Address client{desk_.client_behind(peer_.address(), forwarded_for).to_string(), peer_.port()};
    const Response response =
        site_.answer({.method = header.method_string(),
                      .target = header.target(),
                      .host = field_of(header, "Host"),
                      .accept_encoding = field_of(header, "Accept-Encoding"),
                      .if_none_match = field_of(header, "If-None-Match"),
                      .subprotocols = field_of(header, "Sec-WebSocket-Protocol"),
                      .upgrade = is_upgrade(header),
                      .encrypted = stream_->encrypted(),
                      .authorization = field_of(header, "Authorization"),
                      .client = client.text(),
                      .body = {static_cast<const char*>(unread_.data().data()), body_bytes()}});
    unread_.consume(body_bytes());
    if (response.subprotocol.empty()) {
      keep_alive_ = header.keep_alive();
      return respond(response);
    }
    if (unread_.size() > 0) return respond(text_response(400, "A WebSocket must wait for its answer."));
    if (desk_.upgrade(stream_, peer_, forwarded_for, header, response.subprotocol)) return;
    ++desk_.settings().tally->refused[Refused::too_many];
    respond(text_response(503, "The server has as many players as it can take."));
  }

  void respond(const Response& response) {
    head_ = head_of(response, keep_alive_);
    body_ = parser_->get().method() == beast::http::verb::head ? nullptr : response.body;
    unwritten_ = {asio::buffer(head_), body_ ? asio::buffer(*body_) : asio::const_buffer{}};
    download_deadline_ = Clock::now() + duration_of(desk_.settings().download_seconds);
    write();
  }

  void write() {
    close_at(std::min(download_deadline_, Clock::now() + duration_of(desk_.settings().silence_seconds)));
    stream_->async_write_some(unwritten_,
                              [this, self = shared_from_this()](ErrorCode error, std::size_t size) {
                                if (error) return;
                                const std::size_t of_head = std::min(size, unwritten_[0].size());
                                unwritten_[0] += of_head;
                                unwritten_[1] += size - of_head;
                                if (asio::buffer_size(unwritten_) > 0) return write();
                                if (!keep_alive_) return linger();
                                expect_request();
                                parse();
                              });
  }

  /// Closing with something unread would reset the connection, and could lose the response with it.
  void linger() {
    stream_->stop_sending();
    close_at(Clock::now() + duration_of(desk_.settings().linger_seconds));
    discard();
  }

  void discard() {
    unread_.clear();
    read_then(&Visit::discard);
  }

  std::shared_ptr<Stream> stream_;
  Endpoint peer_;
  const Site& site_;
  FrontDesk& desk_;
  Timer timer_;
  beast::flat_buffer unread_;
  std::optional<beast::http::request_parser<beast::http::empty_body>> parser_;
  bool keep_alive_ = false;
  std::string head_;
  std::shared_ptr<const std::string> body_;
  std::array<asio::const_buffer, 2> unwritten_;  ///< Of those two.
  Clock::time_point download_deadline_;
};

}  // namespace

void start_visit(std::shared_ptr<Stream> stream, const Endpoint& peer, const Site& site, FrontDesk& desk) {
  std::make_shared<Visit>(std::move(stream), peer, site, desk)->start();
}

}  // namespace shackle::http
