#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// Dodges slow bullets that the bot sees coming, as often as its skill allows.
class Dodger {
 public:
  /// Call last: a dodge overrides where the legs were going.
  void steer(const Situation& at, Controls& controls);

 private:
  Handle<Projectile> judged_;  ///< The last that it had its one chance at.
};

}  // namespace shackle
