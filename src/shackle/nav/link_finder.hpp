#pragma once

#include "shackle/level/level_space.hpp"
#include "shackle/nav/nav_mesh.hpp"
#include "shackle/parkour/bake_rules.hpp"

namespace shackle {

// Both of these try each run with the real mover, on all cores. Their results do not depend on how many.

/// The level's ledges, with `leap` set on those that some body can get to across a gap.
std::vector<Ledge> mark_leaps(const Level& level, const LevelCollision& collision, const NavMesh& mesh,
                              const BakeRules& rules);

/// The links at the collision's ledges and low areas, and through the level's teleporters. There is none
/// where walking round is as quick, where one nearby does the same job, or where a door could be in the way.
std::vector<NavLink> find_links(const Level& level, const LevelCollision& collision, const NavMesh& mesh,
                                const BakeRules& rules, const Progress& progress = {});

}  // namespace shackle
