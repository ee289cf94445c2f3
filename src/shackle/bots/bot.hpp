#pragma once

#include "shackle/bots/decision.hpp"
#include "shackle/bots/dodger.hpp"
#include "shackle/bots/fighter.hpp"
#include "shackle/bots/partnering.hpp"
#include "shackle/bots/perception.hpp"
#include "shackle/bots/route.hpp"
#include "shackle/bots/thrower.hpp"

namespace shackle {

/// One bot on the ground: it perceives, decides a few times a second, and carries its plan out on every tick.
class Bot {
 public:
  Controls act(const Situation& at);
  bool travelling() const { return travelling_; }
  /// For a bot that can no longer stand.
  void abandon_link() { route_.abandon_link(); }

 private:
  void run_errand(const Situation& at, const Errand& errand, Controls& controls);
  void follow_plan(const Situation& at, Controls& controls);
  void think(const Situation& at);
  void travel(const Situation& at, Controls& controls);
  /// Whether the bot is at its work, and so needs to go no further.
  bool work(const Situation& at, Controls& controls);
  bool collect(const Situation& at, Controls& controls);
  bool revive(const Situation& at, Controls& controls);
  void use_hands(const Situation& at, Controls& controls);
  void consider_grenades(const Situation& at);
  void look_about(const Situation& at, Controls& controls);
  void finish_plan(const Situation& at);

  Perception perception_;
  Memory memory_;
  Plan plan_;
  Route route_;
  Fighter fighter_;
  Thrower thrower_;
  Partnering partnering_;
  Dodger dodger_;
  bool travelling_ = false;
  Tick stooped_ticks_ = 0;
  float glance_yaw_ = 0;
  Tick glance_ends_ = 0;
};

}  // namespace shackle
