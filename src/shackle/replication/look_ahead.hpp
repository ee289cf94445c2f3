#pragma once

// Where a player's eyes may be by the time that a snapshot is on its screen.

#include "shackle/collision/space.hpp"
#include "shackle/sim/character.hpp"

namespace shackle {

/// The edge of all that a character's eyes can get to in some time, whatever its player does.
class LookAhead {
 public:
  using Eyes = std::array<Vec3, 6>;

  LookAhead(const Character& character, float seconds, const Tables& tables, const Space& space);

  /// The few that see the furthest around whatever stands before a target: first over it, then to its left
  /// and its right.
  Eyes towards(Vec3 target) const;
  /// Of them all, and of where they are now.
  const Box& bounds() const { return bounds_; }

 private:
  static constexpr std::size_t ring_ways = 8;

  Vec3 now_;
  Vec3 coasting_;  ///< If it carries on as it is going.
  Vec3 highest_;
  Vec3 lowest_;
  std::array<Vec3, ring_ways> ring_;  ///< If it makes off at once, each way.
  Box bounds_;
};

}  // namespace shackle
