#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// How a bot gets about on a chain. One of a pair leads, and a person always does. The other walks along the
/// chain itself, which takes it round the same side of everything and unwinds whatever is wound.
class Partnering {
 public:
  /// Call before the plan is followed. True if the chain needs the bot's legs, which it has then steered.
  /// `errand` says that the bot has something of its own to do nearby, and `reviving` that it means to reach
  /// its partner.
  bool take_over(const Situation& at, bool errand, bool reviving, Controls& controls);
  /// Call after: it eases off whatever would pull on a partner who can walk.
  static void keep_slack(const Situation& at, Controls& controls);

 private:
  bool must_close_up(const Situation& at, const ChainPath& chain, bool errand);
  void walk_along(const Situation& at, const ChainPath& chain, Controls& controls);
  std::optional<Vec2> open_heading(const Situation& at, Vec3 goal, Vec3 holding_point);

  bool closing_up_ = false;
  Tick taut_since_ = long_ago;
  Tick gives_up_ = long_ago;  ///< Going back, if it is the leader.
  float side_ = 1;            ///< That it last went round something by.
  Vec3 checked_at_{0};
  Tick checked_ = long_ago;
  Tick charges_until_ = long_ago;
};

}  // namespace shackle
