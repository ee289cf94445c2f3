#pragma once

#include <span>
#include <string>
#include <vector>

#include "shackle/level/level.hpp"

namespace shackle {

/// Lines to draw over a level, with a row in the legend.
struct SvgLayer {
  std::string name;
  Colour colour;
  bool arrows = false;
  std::vector<std::array<Vec3, 2>> lines{};
};

/// The level from above, north up and one unit a metre: solids, doors, loot spots, the boundary and names.
std::string level_svg(const Level& level, std::span<const SvgLayer> layers = {});

}  // namespace shackle
