#pragma once

#include <deque>

#include "shackle/replication/commands.hpp"
#include "shackle/sim/predict.hpp"

namespace shackle {

/// Runs a client's own characters, and the doors that they use, ahead of the server.
class Predictor {
 public:
  /// By seat. None for a seat that is not predicted.
  using Characters = std::array<std::optional<Character>, max_local_seats>;

  /// How far the server bore a prediction out.
  enum class Verdict : std::uint8_t { exact, amended, corrected };

  /// Borrows the rules.
  Predictor(const Setting& setting, const SharedRules& rules);

  /// Starts again from the server's state at a tick, and replays the commands since. However far that moves a
  /// character is taken up by its `error`.
  Verdict reconcile(Tick tick, const Characters& characters, std::span<const DoorState> doors);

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
  const Characters& now() const { return history_.empty() ? first_ : history_.back().after; }
  const Characters& before() const {
    return history_.size() < 2 ? first_ : history_[history_.size() - 2].after;
  }
  const std::vector<DoorState>& doors() const { return doors_; }
  /// Add it to where a character is drawn, so that a correction is a glide and not a jump.
  Vec3 error(std::size_t seat) const { return errors_[seat]; }

 private:
  struct Step {
    SeatCommands commands;
    Characters after;
  };

  std::array<Deeds, max_local_seats> run(Characters& characters, const SeatCommands& commands, Tick tick);

  Setting setting_;
  const SharedRules* rules_;
  Tick first_tick_ = 0;
  Characters first_;
  std::deque<Step> history_;
  std::vector<DoorState> doors_;
  std::array<Vec3, max_local_seats> errors_{};
};

}  // namespace shackle
