#pragma once

#include <span>

#include "shackle/modes/royale/prison/prison_plan.hpp"

namespace shackle::royale {

/// One copy of a plot, and what was dealt to it. Borrows from the plan.
struct PrisonRoom {
  FloorArea area;
  float yaw = 0;
  const Ward* ward = nullptr;
  const RoomKind* kind = nullptr;
};

/// The straight wall that two rooms share, or a stretch of the outer wall.
struct PrisonWall {
  const WallStyle* style = nullptr;  ///< Null for the outer wall.
  float yaw = 0;                     ///< Turns a panel's +z to the room whose style it has.
  std::vector<Vec2> panels;          ///< Their middles, from one end to the other.
};

/// In the order of the plots.
std::vector<PrisonRoom> deal_rooms(const PrisonPlan& plan);

std::vector<PrisonWall> walls_of(const PrisonPlan& plan, std::span<const PrisonRoom> rooms);

}  // namespace shackle::royale
