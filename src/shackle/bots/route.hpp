#pragma once

#include "shackle/bots/link_taker.hpp"
#include "shackle/bots/scramble.hpp"

namespace shackle {

/// Gets a bot to a point: finds the way, opens doors, takes links, and works itself free of whatever stops
/// it.
class Route {
 public:
  enum class State : std::uint8_t { idle, under_way, arrived, failed };

  struct Goal {
    Vec3 position{0};
    Range range = Range::round_trips;
  };

  /// Call first on every tick. True while the bot is on a link, which it finishes whatever it now wants.
  bool see_link_through(const Situation& at, Controls& controls);
  /// Steers towards `goal`, which may be another one on any tick.
  State follow(const Situation& at, const Goal& goal, Controls& controls);
  void stop();
  void abandon_link();
  State state() const { return state_; }
  /// It has set the look and the buttons as well as the heading, and nothing else may.
  bool needs_whole_body(Tick now) const {
    return taker_.link() != nullptr || (state_ == State::under_way && scramble_.active(now));
  }

 private:
  /// A moment's walk that ignores the way.
  struct Nudge {
    Vec2 heading{0};
    Tick ends = 0;
    bool jumps = false;
  };

  void find_way(const Situation& at);
  void walk(const Situation& at, Controls& controls);
  void take_link(const Situation& at, Controls& controls);
  void go_on_from_link(const Situation& at);
  void shun(const NavLink* link);
  void forget_way();
  void check_headway(const Situation& at);
  void work_free(const Situation& at);

  State state_ = State::idle;
  Goal goal_;
  NavPath path_;  ///< With no corners while a search is due.
  std::size_t corner_ = 0;
  Vec3 leg_start_{0};
  Vec3 last_feet_{0};

  LinkTaker taker_;
  /// Links that it failed at, or has already taken towards this goal. One more pushes out the oldest.
  FixedVector<const NavLink*, 8> shunned_;
  int failed_links_ = 0;  ///< Since the last that it completed.

  Vec3 checked_at_{0};
  Tick checked_ = 0;
  Vec3 snagged_at_{0};
  int snags_ = 0;  ///< Near `snagged_at_`.
  Nudge nudge_;
  Scramble scramble_;
};

}  // namespace shackle
