#pragma once

// What the bake learns about a level by looking at its solids and its mesh together.

#include <vector>

#include "shackle/level/level_space.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle {

/// Whether the floor just under a point hurts whoever stands on it.
bool on_harmful_floor(const Level& level, const LevelCollision& collision, Vec3 feet);

/// The level's starts that are on the main ground, with room for a body to stand.
std::vector<Vec3> sound_starts(const Level& level, const LevelCollision& collision, const NavQuery& nav,
                               const Body& body);

/// The level's loot spots that are, all over, safely floored, clear of solids and of the doors' whole slide,
/// and within arm's length of ground that some body can get to and back from.
std::vector<LootSpot> sound_loot_spots(const Level& level, const LevelCollision& collision,
                                       const NavQuery& nav, const Progress& progress = {});

/// Points of a grid that are on the main ground, dry, inside the boundary and open to the sky below `top`.
std::vector<Vec3> find_footholds(const Level& level, const LevelCollision& collision, const NavQuery& nav,
                                 const Body& body, float top);

}  // namespace shackle
