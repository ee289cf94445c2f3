#include "shackle/level/level.hpp"

#include <algorithm>

namespace shackle {

void Level::prepare(Complaints& complaints) const {
  const auto has_material = [&](const Solid& solid) { return materials.has(solid.material); };
  const auto has_materials = [&](const auto& group) {
    return std::ranges::all_of(group.solids, has_material);
  };
  if (!has_materials(*this) || !std::ranges::all_of(doors, has_materials) ||
      !std::ranges::all_of(kit, has_materials)) {
    complaints.add("solids", "a solid has no material");
  }
}

Level public_part_of(Level level) {
  level.loot_spots.clear();
  if (!level.storeyed) level.footholds.clear();
  return level;
}

}  // namespace shackle
