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
  /// Whether the match is this screen's alone, wherever it runs: it can be held, and played again at will.
  bool may_pause() const { return local() || client_.room().may_pause; }
  /// In place of `advance`, lets a frame pass with the match standing still. Only if it `may_pause`.
  Changes hold(double seconds);

  /// Whether somebody else's server has gone quiet in a match. It stays so if the link then times out.
  bool interrupted() const;

  bool local() const { return server_ != nullptr; }
  LocalServer* server() { return server_.get(); }
  Client& client() { return client_; }
  /// Null unless a match is on show.
  const WorldView* view(std::size_t seat = 0) const {
    return held_.empty() ? client_.view(seat) : &held_[seat];
  }
  /// One for each player on the screen, while a match is on show.
  FixedVector<const WorldView*, max_local_seats> views() const;
  /// How many the client has asked seats for.
  std::size_t people() const { return people_; }

 private:
  Changes run_client(double seconds, std::span<const Command> commands);

  std::unique_ptr<LocalServer> server_;
  std::size_t people_;
  Client client_;
  std::vector<WorldView> held_;  ///< A local match's last views without their events, which have been played.
  double silent_seconds_ = 0;
};

}  // namespace shackle::shell
