#pragma once

#include <deque>

#include "shackle/replication/commands.hpp"
#include "shackle/sim/predict.hpp"

namespace shackle {

/// Runs a client's own characters, their chains, and the doors that they use, ahead of the server. A chained
/// partner who plays elsewhere is taken to go on as it was last heard to.
class Predictor {
 public:
  struct Seat {
    std::optional<Character> own;      ///< None if it is not predicted.
    std::optional<Character> partner;  ///< None unless it is chained to someone who has no seat here.
    ChainPath chain;
  };
  using Seats = std::array<Seat, max_local_seats>;

  /// Add these to where the characters are drawn, so that a correction is a glide and not a jump.
  struct Errors {
    Vec3 own{0};
    Vec3 partner{0};
  };

  /// How far the server bore a prediction out.
  enum class Verdict : std::uint8_t { exact, amended, corrected };
  struct Reconciled {
    Verdict verdict = Verdict::exact;
    float metres = 0;  ///< The furthest that it moved a seat's own character.
  };

  /// Borrows the rules. `actors` are by seat.
  Predictor(const Setting& setting, const SharedRules& rules, std::span<const ActorId> actors);

  /// Starts again from the server's state at a tick, and replays the commands since. However far that moves a
  /// character is taken up by its `errors`.
  Reconciled reconcile(Tick tick, const Seats& seats, std::span<const DoorState> doors);

  /// False when it is `max_ticks_ahead` of the last snapshot.
  bool can_step() const { return history_.size() < max_ticks_ahead; }
  std::array<Deeds, max_local_seats> step(const SeatCommands& commands);
  void fade_errors(double seconds);

  /// The next tick to predict. The commands of those from `first_tick` on are kept.
  Tick tick() const { return first_tick_ + static_cast<Tick>(history_.size()); }
  Tick first_tick() const { return first_tick_; }
  const SeatCommands& commands_at(Tick tick) const {
    return history_[static_cast<std::size_t>(tick - first_tick_)].commands;
  }

  /// As at `tick`, and one tick before it.
  const Seats& now() const { return history_.empty() ? first_ : history_.back().after; }
  const Seats& before() const { return history_.size() < 2 ? first_ : history_[history_.size() - 2].after; }
  const std::vector<DoorState>& doors() const { return doors_; }
  const Errors& errors(std::size_t seat) const { return errors_[seat]; }

 private:
  struct Step {
    SeatCommands commands;
    Seats after;
  };

  std::array<Deeds, max_local_seats> run(Seats& seats, const SeatCommands& commands, Tick tick);
  void run_chain(Seats& seats, std::size_t index, Tick tick);
  Deeds move(Character& character, ActorId actor, const Command& command, const ChainPath& chain, Tick tick);

  Setting setting_;
  const SharedRules* rules_;
  std::vector<ActorId> actors_;
  Tick first_tick_ = 0;
  Seats first_;
  std::deque<Step> history_;
  std::vector<DoorState> doors_;
  std::array<Errors, max_local_seats> errors_{};
};

}  // namespace shackle
