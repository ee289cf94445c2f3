#pragma once

#include "shackle/operation/admin.hpp"
#include "shackle/operation/errands.hpp"
#include "shackle/operation/monitor.hpp"
#include "shackle/operation/replay_quota.hpp"

namespace shackle {

struct OfficeSettings {
  /// Too long to guess, so that no wrong guess has to lock anyone out.
  static constexpr std::size_t shortest_token_bytes = 16;

  std::filesystem::path folder;  ///< For the bans and the results.
  std::string admin_token{};     ///< With none there is no admin API.
  bool private_metrics = false;  ///< They then need the token too.
  bool has_tls = false;          ///< The token is then refused in plain text, but from this machine.
  double drain_seconds = 600;
  std::optional<std::filesystem::path> replay_folder{};
  std::uintmax_t replay_quota_bytes = 0;  ///< 0 is none.
  std::string version{};
};

/// All that a dedicated server has beside its rooms: its records, and the routes that its host watches and
/// steers it by. It must outlive the port and the server.
class Office {
 public:
  static Result<std::unique_ptr<Office>> open(OfficeSettings settings, SharedTally tally, ServerLog log);
  Office(OfficeSettings settings, BanList bans, SharedTally tally, ServerLog log);

  /// For the port.
  http::Service service();
  /// Has a server that is made with this keep to the bans, and hand its results in.
  void equip(Hosting& hosting);
  /// Call after each `advance`.
  void attend(Server& server);
  Monitor& monitor() { return monitor_; }

 private:
  std::optional<http::Response> answer(std::string_view path, const http::Request& request);
  /// None for a request that has shown the token.
  std::optional<http::Response> refusal_of(const http::Request& request) const;
  http::Response obey(std::string_view order, const http::Request& request);

  OfficeSettings settings_;
  SharedTally tally_;
  ServerLog log_;
  BanList bans_;
  ResultLog results_;
  Monitor monitor_;
  Errands errands_;
  std::optional<ReplayQuota> replays_;
  std::uint64_t match_turns_seen_ = 0;  ///< Starts and ends.
};

}  // namespace shackle
