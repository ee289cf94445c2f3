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
  /// A moment's walk that ignores the way.
  struct Nudge {
    Vec2 heading{0};
    Tick ends = 0;
    bool jumps = false;
  };

  void find_way(const Situation& at);
  void walk(const Situation& at, Controls& controls);
  void check_headway(const Situation& at);
  void work_free(const Situation& at);

  State state_ = State::idle;
  Vec3 goal_{0};
  NavPath path_;  ///< With no corners while a search is due.
  std::size_t corner_ = 0;
  Vec3 leg_start_{0};

  Vec3 checked_at_{0};
  Tick checked_ = 0;
  Vec3 snagged_at_{0};
  int snags_ = 0;  ///< Near `snagged_at_`.
  Nudge nudge_;
  Scramble scramble_;
};

}  // namespace shackle
