#pragma once

#include "shackle/bots/situation.hpp"
#include "shackle/nav/link_run.hpp"

namespace shackle {

/// Takes a bot over one link. On the way up to it the bot rehearses the run, and sets off as soon as that
/// works, so it seldom breaks stride. Failing that it stops at the start, from where the bake made the run.
class LinkTaker {
 public:
  enum class Outcome : std::uint8_t { under_way, completed, failed };

  /// Borrows the link.
  void begin(const Situation& at, const NavLink& link);
  /// Sets the heading, the look and the buttons, unless it is over.
  Outcome steer(const Situation& at, Controls& controls);
  void abandon();

  /// Null when there is none in hand.
  const NavLink* link() const { return link_; }
  /// It has set off, and cannot safely turn back.
  bool committed() const { return run_.has_value(); }

 private:
  Outcome line_up(const Situation& at, Controls& controls);
  Outcome end(int LinkCounts::* count);

  const NavLink* link_ = nullptr;
  LinkCounts* counts_ = nullptr;
  std::optional<LinkRun> run_;
  Tick gives_up_ = 0;
};

}  // namespace shackle
