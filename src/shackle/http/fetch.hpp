#pragma once

#include "shackle/transport/address.hpp"

namespace shackle::http {

struct Fetch {
  std::string method = "GET";
  std::string path;    ///< Under the server's own, with no leading slash.
  std::string json{};  ///< The body, if there is one.
  std::string bearer_token{};
  double seconds = 10;  ///< For all of it, once the name is looked up.
  bool checks_certificate = true;
};

struct Fetched {
  int status = 0;
  std::string body;
};

inline constexpr std::size_t largest_fetched_bytes = std::size_t{16} << 20;

/// Makes one request on a connection of its own, and waits for the answer. It follows no redirection.
Result<Fetched> fetch(const ServerAddress& server, const Fetch& request);

}  // namespace shackle::http
