#pragma once

#include <filesystem>
#include <memory>

#include "shackle/level/level_space.hpp"
#include "shackle/nav/nav_mesh.hpp"
#include "shackle/parkour/bake_rules.hpp"

namespace shackle {

class Polyhedra;

/// All that a server needs of a level. Never changes, so matches and threads share one.
struct BakedLevel {
  Level level;
  LevelCollision collision;
  NavMesh nav;
};

/// What ledges and low areas are found in. Doors are left out: the mover refuses a move through a shut one.
Polyhedra fixed_solids_of(const Level& level);

/// Bakes the draft's navigation mesh and links on all cores, drops its unsound loot spots and starts, and
/// fills in its footholds, ledges and low areas. The work is kept in the folder `cache` under a hash of the
/// draft and rules; an empty path keeps nothing. A damaged entry is baked again, and a folder that cannot be
/// written is no error.
Result<std::shared_ptr<const BakedLevel>> bake_level(Level draft, const BakeRules& rules,
                                                     const std::filesystem::path& cache,
                                                     const Progress& progress = {});
/// The same, for a caller who has more to add before sharing it.
Result<BakedLevel> bake_draft(Level draft, const BakeRules& rules, const std::filesystem::path& cache,
                              const Progress& progress = {});

}  // namespace shackle
