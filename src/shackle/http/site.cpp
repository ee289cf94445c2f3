#include "shackle/http/site.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "shackle/compression/zlib_stream.hpp"
#include "shackle/http/fields.hpp"
#include "shackle/net/socket_frames.hpp"
#include "shackle/transport/address.hpp"

namespace shackle::http {
namespace {

constexpr std::string_view page_without_client = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark light">
<title>Shackle</title>
<h1>This Shackle server has no browser client</h1>
<p>Join with the game itself: <code>shackle --connect</code>, followed by this page's address.
<p>If you are the host, <code>./play host</code> builds the browser client, or says what it needs for that.
</html>
)";

/// RFC 1952's wrapping in place of RFC 1950's, around the same compressed data.
std::string gzip_of(ByteSpan bytes, std::uint32_t crc) {
  constexpr int best_effort = 9;
  constexpr std::ptrdiff_t zlib_header_bytes = 2;
  constexpr std::ptrdiff_t zlib_trailer_bytes = 4;
  const Bytes stream = deflated(bytes, best_effort);
  std::string gzip{'\x1f', '\x8b', 8, 0, 0, 0, 0, 0, 2, 3};
  gzip.append(stream.begin() + zlib_header_bytes, stream.end() - zlib_trailer_bytes);
  for (const std::uint32_t number : {crc, static_cast<std::uint32_t>(bytes.size())}) {
    for (int shift = 0; shift < 32; shift += 8) gzip.push_back(static_cast<char>(number >> shift));
  }
  return gzip;
}

/// Temporary, since a browser would remember a permanent one after the host has changed its flags.
Response redirect_to(std::string location) { return {307, {{"Location", std::move(location)}}}; }

Response redirect_to_tls(const Request& request) {
  // The same port speaks both, even if it is HTTP's own.
  const Result<Address> host = parse_address(request.host, 80);
  if (!host) return text_response(400, "This server needs https://.");
  return redirect_to(fmt::format("https://{}{}", host->text(), request.target));
}

}  // namespace

Result<std::string> parse_path_prefix(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.' || letter == '~';
  };
  std::string prefix;
  for (const std::string_view step : items_of(text, '/')) {
    if (step.starts_with('.') || !std::ranges::all_of(step, is_plain))
      return Error{fmt::format("'{}' is not a path prefix, such as /games/shackle", text)};
    prefix += fmt::format("/{}", step);
  }
  return prefix;
}

Site::Site(WebFiles files, std::string path_prefix, bool has_tls, Service service)
    : path_prefix_(std::move(path_prefix)), has_tls_(has_tls), service_(std::move(service)) {
  files.emplace(front_page, WebFile{"text/html; charset=utf-8", std::string{page_without_client}});
  for (auto& [name, file] : files) {
    const auto body = std::make_shared<const std::string>(std::move(file.contents));
    const ByteSpan bytes{reinterpret_cast<const std::uint8_t*>(body->data()), body->size()};
    const std::uint32_t crc = crc32_of(bytes);
    const auto tag = [&](std::string_view end) {
      return fmt::format("\"{:x}-{:08x}{}\"", bytes.size(), crc, end);
    };
    Resource resource{file.media_type, {body, tag("")}, std::nullopt};
    if (std::string gzip = gzip_of(bytes, crc); gzip.size() < bytes.size())
      resource.gzipped = Encoding{std::make_shared<const std::string>(std::move(gzip)), tag("-gzip")};
    resources_.emplace(name, std::move(resource));
  }
}

Response Site::answer(const Request& request) const {
  const std::string_view target = request.target;
  const std::string_view path = target.substr(0, target.find('?'));
  if (!path.starts_with('/')) return text_response(400, "The path must start with a slash.");
  const std::string_view name =
      path.substr(path.starts_with(path_prefix_ + "/") ? path_prefix_.size() + 1 : 1);
  // Before the redirection to TLS, which a probe on this machine could not follow.
  if (std::optional<Response> served = service_ && !request.upgrade ? service_(name, request) : std::nullopt)
    return *std::move(served);
  if (request.method != "GET" && request.method != "HEAD") return wrong_method("GET, HEAD");
  if (!request.upgrade) {
    if (has_tls_ && !request.encrypted) return redirect_to_tls(request);
    // The page's relative links need the slash.
    if (path == path_prefix_) return redirect_to(fmt::format("{}/{}", path, target.substr(path.size())));
  }
  return route(name, request);
}

Response Site::route(std::string_view name, const Request& request) const {
  if (name == socket_path) return open_socket(request);
  if (request.upgrade) return text_response(404, "There is no WebSocket here.");
  const auto resource = resources_.find(name.empty() ? front_page : name);
  if (resource == resources_.end()) return text_response(404, "There is nothing here.");
  return serve(resource->second, request);
}

Response Site::open_socket(const Request& request) const {
  if (!request.upgrade) {
    Response refusal = text_response(426, "This is the game's WebSocket. A proxy must pass Upgrade on.");
    refusal.fields = {refusal.fields.front(), {"Upgrade", "websocket"}, {"Connection", "upgrade"}};
    return refusal;
  }
  for (const std::string_view offered : items_of(request.subprotocols)) {
    if (offered == sealed_subprotocol) return {.status = 101, .subprotocol = sealed_subprotocol};
    if (offered != plain_subprotocol) continue;
    if (has_tls_ && !request.encrypted) return text_response(403, "This server needs wss://.");
    return {.status = 101, .subprotocol = plain_subprotocol};
  }
  return text_response(
      400, fmt::format("Expected the subprotocol {} or {}.", plain_subprotocol, sealed_subprotocol));
}

Response Site::serve(const Resource& resource, const Request& request) {
  const bool gzip = resource.gzipped && accepts_gzip(request.accept_encoding);
  const Encoding& encoding = gzip ? *resource.gzipped : resource.plain;
  // The names never change, so a browser has to ask each time whether the contents have.
  Response response{304,
                    {{"ETag", encoding.tag}, {"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}}};
  if (lists_tag(request.if_none_match, encoding.tag)) return response;
  response.status = 200;
  response.body = encoding.body;
  response.fields.emplace_back("Content-Type", resource.media_type);
  if (gzip) response.fields.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace shackle::http
