#pragma once

#include "shackle/http/messages.hpp"
#include "shackle/operation/bans.hpp"
#include "shackle/operation/result_log.hpp"
#include "shackle/server/server.hpp"

namespace shackle {

inline constexpr const char* why_shut_down = "the server has shut down";
inline constexpr int longest_drain_seconds = 24 * 60 * 60;

/// What the host's orders act on.
struct AdminDesk {
  Server& server;
  BanList& bans;
  const ResultLog& results;
  const ServerLog& log;
  double drain_seconds = 0;  ///< For an order that names none.
  std::time_t now = 0;
};

/// Carries out the order of that name, for a request that has shown the token. docs/admin.md lists them.
/// Every answer is a JSON object, and a refusal's has `error`.
http::Response obey_admin(const AdminDesk& desk, std::string_view order, const http::Request& request);

http::Response admin_refusal(int status, std::string_view why);

}  // namespace shackle
