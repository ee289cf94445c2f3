#pragma once

// Runs a WebSocket between a stream and a mailbox, until either of them closes.

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "shackle/http/detail/stream.hpp"
#include "shackle/http/mailbox.hpp"
#include "shackle/http/tcp_settings.hpp"
#include "shackle/transport/address.hpp"

namespace shackle::http {

namespace beast = boost::beast;
using RequestHeader = beast::http::request<beast::http::empty_body>;

bool is_upgrade(const RequestHeader& request);

/// A server's end. `opened` is not called if the request turns out to be unsound.
void accept_web_socket(std::shared_ptr<Stream> stream, std::shared_ptr<Mailbox> mailbox,
                       const TcpSettings& settings, const RequestHeader& request,
                       std::string_view subprotocol, std::function<void()> opened);

/// A client's end.
void request_web_socket(std::shared_ptr<Stream> stream, std::shared_ptr<Mailbox> mailbox,
                        const TcpSettings& settings, const ServerAddress& server,
                        std::string_view subprotocol);

/// Why a client's link closed before it had opened.
std::string cannot_connect(const Mailbox& mailbox, std::string_view cause);

}  // namespace shackle::http
