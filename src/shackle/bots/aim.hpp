#pragma once

#include "shackle/bots/memory.hpp"

namespace shackle {

/// A human hand on the mouse: it starts wide of a new target, settles, wanders, trails a moving target and
/// only partly holds recoil down.
class Aim {
 public:
  /// The yaw and pitch at which the bot believes that it is on target. Call once a tick while aiming.
  Vec2 at_enemy(const Situation& at, const Contact& enemy);

 private:
  ActorId target_;
  Tick aimed_ = long_ago;
  float unsettled_ = 1;  ///< From 1, on a new target, towards 0.
  Vec2 error_{0};        ///< In units of the present size of error.
  Vec2 drift_to_{0};
};

/// The yaw and pitch after one tick of turning: quick at first, and slowing as it arrives.
Vec2 turn_towards(Vec2 view, Vec2 wanted, float turn_speed);
/// In degrees.
float angle_between(Vec2 view, Vec2 wanted);

}  // namespace shackle
