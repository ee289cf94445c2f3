#pragma once

#include "shackle/core/ticks.hpp"
#include "shackle/movement/mover.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle {

/// What a player would hold on one tick of a link.
struct LinkControls {
  Vec2 heading{0};  ///< A unit map vector.
  Vec2 look{0};     ///< Yaw and pitch.
  bool parkour = false;
  bool crouch = false;
};

/// One try at a link. The bake proves links with this and bots take them with it, so the two cannot differ.
class LinkRun {
 public:
  enum class State : std::uint8_t { under_way, landed, failed };

  /// Borrows the link.
  explicit LinkRun(const NavLink& link) : link_(&link) {}

  LinkControls controls(const Mover& mover) const;
  /// Call after each step. A body has landed once it is on its feet on the mesh, past the obstacle.
  State judge(const Mover& mover, const NavQuery& nav);
  /// Set once it has landed.
  const NavPoint& landing() const { return landing_; }
  /// Whether the landing is as good as the link's own end: speed and size make runs differ a little.
  bool landed_at_end(const NavGraph& graph) const;

 private:
  const NavLink* link_;
  NavPoint landing_;
  std::optional<Vec3> last_position_;
  bool teleported_ = false;
  Tick ticks_ = 0;
  Tick stalled_ticks_ = 0;
};

}  // namespace shackle
