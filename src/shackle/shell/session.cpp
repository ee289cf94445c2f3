#include "shackle/shell/session.hpp"

namespace shackle::shell {

Session::Session(Connection connection, Hello hello, RulesFactory make_rules)
    : server_(std::move(connection.server)),
      client_(std::move(connection.link), std::move(hello), std::move(make_rules)) {}

Session::Changes Session::advance(double seconds, std::span<const Command> commands) {
  held_.reset();
  const bool had_level = client_.welcome() != nullptr;
  const int matches = client_.matches_joined();
  // The client goes first, so that its commands are never late for a server in the same loop.
  client_.advance(seconds, commands);
  if (server_) server_->advance(seconds);
  return {.level_arrived = !had_level && client_.welcome() != nullptr,
          .match_began = client_.matches_joined() != matches};
}

void Session::hold() {
  SHACKLE_ASSERT(local());
  if (held_ || client_.view() == nullptr) return;
  held_ = *client_.view();
  held_->events.clear();
}

}  // namespace shackle::shell
