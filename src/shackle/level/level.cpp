#include "shackle/level/level.hpp"

#include <algorithm>

namespace shackle {

void Level::prepare(Complaints& complaints) const {
  const auto has_material = [&](const Solid& solid) { return materials.has(solid.material); };
  const auto has_materials = [&](const Door& door) { return std::ranges::all_of(door.solids, has_material); };
  if (!std::ranges::all_of(solids, has_material) || !std::ranges::all_of(doors, has_materials)) {
    complaints.add("solids", "a solid has no material");
  }
}

}  // namespace shackle
