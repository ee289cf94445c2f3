#pragma once

#include <array>
#include <vector>

#include "shackle/render/level_shapes.hpp"

namespace shackle::render {

/// How much daylight and lamplight reach each cubic cell of a level. Daylight fills what is open to the sky,
/// and seeps from there through doors and windows.
///
/// A surface reads the cells one step in front of it, so nothing leaks from behind. But a floor would still
/// blend in the bright cell beyond a wall beside it. So there is a daylight value for each axis that a
/// surface may face, in which cells on either side of a barrier along the other two axes both take the darker
/// value.
struct LightVolume {
  struct Cell {
    std::array<std::uint8_t, 3> daylight{255, 255, 255};
    std::uint8_t lamplight = 0;
  };

  Vec3 min{0};
  float cell_metres = 1;
  glm::ivec3 size{1};
  std::vector<Cell> cells;  ///< X runs fastest, then Y.
  /// For each upright column of cells, the colour of the lamps that reach it: linear, and at full brightness.
  std::vector<Colour> lamp_tints;

  explicit LightVolume(const LevelShapes& shapes);

  std::size_t index_of(glm::ivec3 cell) const {
    const int index = (cell.z * size.y + cell.y) * size.x + cell.x;
    return static_cast<std::size_t>(index);
  }
  /// The nearest cell.
  glm::ivec3 cell_of(Vec3 point) const {
    return glm::clamp((point - min) / cell_metres, Vec3{0}, Vec3{size - 1});
  }
  Vec3 centre_of(glm::ivec3 cell) const { return min + (Vec3{cell} + 0.5F) * cell_metres; }
};

}  // namespace shackle::render
