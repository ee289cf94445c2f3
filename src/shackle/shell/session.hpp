#pragma once

#include "shackle/client/client.hpp"
#include "shackle/shell/backend.hpp"

namespace shackle::shell {

/// A client, and for solo play the server that it talks to.
class Session {
 public:
  /// What an `advance` brought that the screen must answer.
  struct Changes {
    bool level_arrived = false;
    bool match_began = false;
  };

  Session(Connection connection, Hello hello, RulesFactory make_rules);

  Changes advance(double seconds, std::span<const Command> commands);
  /// Lets a frame pass with the match standing still. Only for a local one.
  void hold();

  /// Whether somebody else's server has gone quiet in a match. It stays so if the link then times out.
  bool interrupted() const;

  bool local() const { return server_ != nullptr; }
  LocalServer* server() { return server_.get(); }
  Client& client() { return client_; }
  /// Null unless a match is on show.
  const WorldView* view() const { return held_ ? &*held_ : client_.view(); }

 private:
  std::unique_ptr<LocalServer> server_;
  Client client_;
  std::optional<WorldView> held_;  ///< The last view without its events, which have been played.
  double silent_seconds_ = 0;
};

}  // namespace shackle::shell
