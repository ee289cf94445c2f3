#include "shackle/shell/session.hpp"

#include "shackle/shell/sharing.hpp"

namespace shackle::shell {
namespace {

constexpr double interrupted_after_seconds = 0.75;
/// A slow frame says nothing about the server, so silence must last for several.
constexpr double most_silent_seconds_a_frame = 0.25;

}  // namespace

Session::Session(Connection connection, Hello hello, RulesFactory make_rules)
    : server_(std::move(connection.server)),
      people_(hello.names.size()),
      client_(std::move(connection.link), std::move(hello), std::move(make_rules)) {}

Session::Changes Session::advance(double seconds, std::span<const Command> commands) {
  held_.clear();
  client_.set_paused(false);
  const Changes changes = run_client(seconds, commands);
  // The client goes first, so that its commands are never late for a server in the same loop.
  if (server_) server_->advance(seconds);
  return changes;
}

Session::Changes Session::run_client(double seconds, std::span<const Command> commands) {
  const int levels = client_.levels_received();
  const int matches = client_.matches_joined();
  const bool expects_snapshots = !local() && client_.view() != nullptr && !client_.paused();
  const std::size_t bytes = client_.stats().bytes_received;
  client_.advance(seconds, commands);
  const bool silent = expects_snapshots && client_.stats().bytes_received == bytes;
  silent_seconds_ = silent ? silent_seconds_ + std::min(seconds, most_silent_seconds_a_frame) : 0;
  return {.level_arrived = client_.levels_received() != levels,
          .match_began = client_.matches_joined() != matches};
}

bool Session::interrupted() const { return silent_seconds_ >= interrupted_after_seconds; }

Session::Changes Session::hold(double seconds) {
  SHACKLE_ASSERT(may_pause());
  if (!local()) {
    client_.set_paused(true);
    return run_client(seconds, {});
  }
  if (!held_.empty() || client_.view() == nullptr) return {};
  for (std::size_t seat = 0; seat < people_; ++seat) held_.emplace_back(*client_.view(seat)).events.clear();
  return {};
}

FixedVector<const WorldView*, max_local_seats> Session::views() const {
  FixedVector<const WorldView*, max_local_seats> all;
  if (view() == nullptr) return all;
  all.push_back(view());
  // Whoever has no seat looks on over the others' shoulders.
  std::size_t shown = std::min(people_, most_at_one_screen(view()->tables()));
  while (shown > 1 && !view(shown - 1)->self) --shown;
  for (std::size_t seat = 1; seat < shown; ++seat) all.push_back(view(seat));
  return all;
}

}  // namespace shackle::shell
