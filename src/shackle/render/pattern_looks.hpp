#pragma once

#include <array>

#include "shackle/level/material.hpp"

namespace shackle::render {

/// How a pattern lies on a surface. These go with the drawings in shaders/patterns.hpp.
struct PatternLook {
  float tile_metres;
  float shine;
  float bevel_metres;
  bool natural;  ///< It has no rows to line up with the edges of a floor.
};

constexpr PatternLook look_of(Pattern pattern) {
  constexpr std::array<PatternLook, count_of<Pattern>> looks{{
      {4, 0.15F, 0.03F, false},   // plain
      {6, 0.05F, 0.05F, false},   // panels
      {3, 0.02F, 0.035F, false},  // brick
      {3, 0.45F, 0.02F, false},   // tiles
      {3, 0.35F, 0.04F, false},   // corrugated
      {3, 0.05F, 0.03F, false},   // planks
      {2, 0.45F, 0.03F, false},   // plate
      {2, 0.15F, 0.02F, false},   // hazard
      {8, 0.08F, 0.02F, true},    // asphalt
      {9, 0, 0, true},            // grass
      {8, 0, 0, true},            // sand
      {12, 0.02F, 0, true},       // rock
      {4, 0, 0, true},            // foliage
      {1, 0.3F, 0.04F, false},    // grating
      {1, 0.4F, 0.05F, false},    // bars
      {4, 1, 0.03F, false},       // glass
      {1, 0, 0, false},           // hidden
  }};
  return looks[static_cast<std::size_t>(pattern)];
}

}  // namespace shackle::render
