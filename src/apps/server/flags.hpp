#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/http/tcp.hpp"
#include "shackle/operation/log_format.hpp"
#include "shackle/operation/office.hpp"

namespace shackle {

/// What the command line, the environment and the config file come to.
struct ServerFlags {
  std::optional<std::filesystem::path> config;
  MatchFlags match;
  RoomSettings room;
  Hosting hosting;  ///< But for its most connections.
  std::optional<std::size_t> max_connections;
  OfficeSettings office;
  Address address{"0.0.0.0", default_port};
  std::optional<std::filesystem::path> identity;
  std::optional<std::filesystem::path> events;
  std::optional<std::filesystem::path> timings;
  std::optional<std::filesystem::path> token_file;
  std::uintmax_t replay_quota_mb = 2000;
  LogFormat log_format = LogFormat::text;
  http::WebSettings web;  ///< But for its files.
  std::optional<std::filesystem::path> web_folder;
  bool serves_client = true;
  double unused_seconds = 120;
};

/// `flags` must outlive the app.
void add_server_flags(CLI::App& app, ServerFlags& flags);
/// Once all three sources are in: checks what spans several flags, and reads the token's file.
Status finish_server_flags(ServerFlags& flags);

}  // namespace shackle
