#pragma once

#include "shackle/http/messages.hpp"
#include "shackle/http/web_files.hpp"

namespace shackle::http {

/// Turns "games/shackle/" into "/games/shackle", and "/" into nothing.
Result<std::string> parse_path_prefix(std::string_view text);

/// Decides the answer to each request, and knows nothing of connections.
class Site {
 public:
  /// Compresses the files, which takes a moment. All is served both at the root and under `path_prefix`.
  Site(WebFiles files, std::string path_prefix, bool has_tls, Service service = {});

  Response answer(const Request& request) const;

 private:
  struct Encoding {
    std::shared_ptr<const std::string> body;
    std::string tag;
  };
  struct Resource {
    std::string_view media_type;
    Encoding plain;
    std::optional<Encoding> gzipped;  ///< If that is smaller.
  };

  Response route(std::string_view name, const Request& request) const;
  Response open_socket(const Request& request) const;
  static Response serve(const Resource& resource, const Request& request);

  std::map<std::string, Resource, std::less<>> resources_;
  std::string path_prefix_;
  bool has_tls_;
  Service service_;
};

}  // namespace shackle::http
