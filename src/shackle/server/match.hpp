#pragma once

#include <span>

#include "shackle/bots/bots.hpp"
#include "shackle/server/game.hpp"

namespace shackle {

/// A person's quantised command for one seat.
struct SeatCommand {
  ActorId actor;
  Command command;
};

/// One match, with no network and no clock.
class Match {
 public:
  /// `people` name the first seats, as far as there are seats. The rest get bots' names; no two are the same.
  Match(std::shared_ptr<const Game> game, std::uint64_t seed, std::span<const std::string> people = {});

  /// Takes one step. Bots play every seat that is not given a command.
  void step(std::span<const SeatCommand> people = {});

  /// Changes a seat's body. It keeps its share of health, so taking over a hurt seat heals nothing.
  void give_body(ActorId actor, Physique physique);

  const Game& game() const { return *game_; }
  const World& world() const { return world_; }
  const Mode& mode() const { return *rules_.mode; }
  const Bots& bots() const { return bots_; }
  /// By `ActorId`.
  const std::vector<std::string>& names() const { return names_; }
  const std::optional<Outcome>& outcome() const { return rules_.mode->outcome(); }
  std::uint64_t hash() const;

 private:
  std::shared_ptr<const Game> game_;
  World world_;
  MatchRules rules_;
  Bots bots_;
  std::vector<std::string> names_;
  std::vector<Command> commands_;
};

}  // namespace shackle
