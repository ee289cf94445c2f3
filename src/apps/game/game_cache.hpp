#pragma once

#include <mutex>

#include "apps/game/data_stamp.hpp"
#include "shackle/replication/rooms.hpp"
#include "shackle/server/game.hpp"
#include "shackle/shell/job.hpp"

namespace shackle {

/// On standard error, under the program's name.
void print_line(std::string_view line);

/// A game, and what it was made from.
struct Edition {
  std::shared_ptr<const Game> game;
  std::shared_ptr<const RuleSet> rules;
  DataStamp stamp;
};

/// Loads one game at a time and keeps the last, so that Play finds what the menu loaded. Safe on any thread.
class GameCache {
 public:
  explicit GameCache(MatchFlags flags) : flags_(std::move(flags)) {}

  const MatchFlags& flags() const { return flags_; }

  /// With no mode, the choice is of the command line's. The seed is that of the match. If an edit has spoilt
  /// the game that is kept, that is given as it was.
  Result<Edition> load(const GameChoice& choice, std::uint64_t seed);
  /// From the files as they are now.
  Result<Edition> load_afresh(const GameChoice& choice, std::uint64_t seed);

  shell::Waiting waiting() const;

 private:
  MatchFlags flags_for(const GameChoice& choice) const;
  void note(std::string_view doing, float fraction);

  MatchFlags flags_;
  std::recursive_mutex loading_;
  GameChoice choice_;
  std::optional<Edition> kept_;
  mutable std::mutex noting_;
  shell::Waiting waiting_;
};

}  // namespace shackle
