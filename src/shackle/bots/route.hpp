#pragma once

#include "shackle/bots/scramble.hpp"

namespace shackle {

/// Walks a bot to a point: finds the way, opens doors, and works itself free of whatever stops it.
class Route {
 public:
  enum class State : std::uint8_t { idle, under_way, arrived, failed };

  /// Steers towards `goal`, which may be another one on any tick.
  State follow(const Situation& at, Vec3 goal, Controls& controls);
  void stop() { state_ = State::idle; }
  State state() const { return state_; }

 private:
  void find_way(const Situation& at);
  void walk(const Situation& at, Controls& controls);
  void check_headway(const Situation& at);

  State state_ = State::idle;
  Vec3 goal_{0};
  NavPath path_;  ///< With no corners while a search is due.
  std::size_t corner_ = 0;
  Vec3 leg_start_{0};

  Vec3 checked_at_{0};
  Tick checked_ = 0;
  Vec3 snagged_at_{0};
  int snags_ = 0;  ///< Near `snagged_at_`.
  Vec2 sidestep_{0};
  Tick sidestep_ends_ = 0;
  Scramble scramble_;
};

}  // namespace shackle
