#pragma once

// What the bake learns about a level by looking at its solids and its mesh together.

#include <vector>

#include "shackle/level/level_space.hpp"
#include "shackle/nav/nav_query.hpp"

namespace shackle {

/// Whether the box is anywhere that a door may be, at any point of its slide.
bool in_way_of_door(const Level& level, const LevelCollision& collision, const Box& box);
bool within(const Boundary& boundary, Vec2 point);
/// Whether it hurts to stand at a point.
bool on_harmful_floor(const LevelCollision& collision, Vec3 feet);

/// The feet of a body at a point of the mesh, whose heights are rough. None if it cannot stand there.
std::optional<Vec3> standing_on_mesh(Vec3 position, const Space& space, const Body& body);

/// The level's starts that are on the main ground, with room for a body to stand.
std::vector<Vec3> sound_starts(const Level& level, const LevelCollision& collision, const NavQuery& nav,
                               const Body& body);

/// Whether it is, all over, safely floored, clear of solids and of the doors' whole slide, and within arm's
/// length of ground that some body can get to and back from.
bool is_sound(const Level& level, const LevelCollision& collision, const NavQuery& nav, const LootSpot& spot);
std::vector<LootSpot> sound_loot_spots(const Level& level, const LevelCollision& collision,
                                       const NavQuery& nav, const Progress& progress = {});

/// Points of a grid that are on the main ground, dry, inside the boundary and open to the sky below `top`.
std::vector<Vec3> find_footholds(const Level& level, const LevelCollision& collision, const NavQuery& nav,
                                 const Body& body, float top);

}  // namespace shackle
