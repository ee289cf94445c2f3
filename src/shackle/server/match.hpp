#pragma once

#include <span>

#include "shackle/bots/bots.hpp"
#include "shackle/core/laps.hpp"
#include "shackle/core/workers.hpp"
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
  /// `people` name the seats in order. Empty ones and the rest get bots' names, unlike any of the people's.
  Match(std::shared_ptr<const Game> game, std::uint64_t seed, std::span<const std::string> people = {});

  /// Takes one step. Bots play every seat that is not given a command.
  void step(std::span<const SeatCommand> people = {}, const Workers& workers = {}, const Laps& laps = {});

  /// Changes a seat's body. It keeps its share of health, so taking over a hurt seat heals nothing.
  void give_body(ActorId actor, Physique physique);

  /// Leaves a seat empty: before the first step its character never appears, and after that it dies.
  void vacate(ActorId actor);
  /// Brings back a vacated seat's character, as the mode first set it up.
  void occupy(ActorId actor);

  const Game& game() const { return *game_; }
  const World& world() const { return world_; }
  const Mode& mode() const { return *rules_.mode; }
  Mode& mode() { return *rules_.mode; }  // NOLINT(readability-make-member-function-const): it lends a change
  const Bots& bots() const { return bots_; }
  /// By `ActorId`.
  const std::vector<std::string>& names() const { return names_; }
  const std::optional<Outcome>& outcome() const { return rules_.mode->outcome(); }
  std::uint64_t hash() const;

 private:
  Command bot_command(ActorId actor);
  /// Whether its character must be killed, for the mode to notice that it has gone.
  bool must_die(ActorId vacated) const;

  std::shared_ptr<const Game> game_;
  World world_;
  MatchRules rules_;
  Bots bots_;
  std::vector<std::string> names_;
  std::vector<Command> commands_;
  std::vector<bool> given_;  ///< By `ActorId`: whether a person gave this step's command.
  std::vector<Character> as_set_up_;
  std::vector<ActorId> vacated_;
};

}  // namespace shackle
