#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// Throws a grenade: finds the arc, lines up, and lets go.
class Thrower {
 public:
  /// Whether enough time has passed since it last thought of throwing.
  bool ready(const Situation& at) const { return at.now >= ready_; }
  /// Takes the throw on by the bot's chance of doing so, and if some arc ends near `target` and clear of
  /// itself.
  void consider(const Situation& at, ItemId grenade, Vec3 target);
  /// Whether it has the bot's eyes and hands on this tick.
  bool steer(const Situation& at, Controls& controls);

 private:
  ItemId grenade_;
  Vec2 line_{0};
  Tick ends_ = 0;
  Tick ready_ = 0;
};

}  // namespace shackle
