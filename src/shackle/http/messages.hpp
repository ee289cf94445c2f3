#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace shackle::http {

/// A field that came several times is one list.
struct Request {
  std::string method;
  std::string target;
  std::string host;
  std::string accept_encoding;
  std::string if_none_match;
  std::string subprotocols;
  bool upgrade = false;    ///< To a WebSocket.
  bool encrypted = false;  ///< By TLS, as far as this server.
  std::string authorization{};
  std::string client{};  ///< As a link's peer name.
  std::string body{};
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string_view, std::string>> fields{};
  std::shared_ptr<const std::string> body{};  ///< Shared by everyone who is downloading it.
  std::string_view subprotocol{};             ///< With one, the connection becomes a WebSocket instead.
};

Response text_response(int status, std::string_view line);
/// `allowed` is a list such as "GET, HEAD".
Response wrong_method(std::string_view allowed);

/// Answers the requests for the paths that it knows. `path` has no prefix, leading slash or query. It is
/// called on the network's thread, which every WebSocket waits for meanwhile.
using Service = std::function<std::optional<Response>(std::string_view path, const Request& request)>;

}  // namespace shackle::http
