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

/// Text as it can stand in SVG or HTML, between tags or quotes.
std::string markup_text(std::string_view text);

/// A level's solids from above, in metres, for a drawing to start from.
struct SvgGround {
  Box bounds;
  float unit = 1;  ///< A fine line's width.
  std::string shapes;
};

/// Without faces that are smaller than a square of `least_metres`.
SvgGround ground_svg(const Level& level, float least_metres = 0);

/// The level from above, north up and one unit a metre: solids, doors, loot spots, the boundary and names.
std::string level_svg(const Level& level, std::span<const SvgLayer> layers = {});

}  // namespace shackle
