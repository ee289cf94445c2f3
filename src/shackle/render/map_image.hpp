#pragma once

#include "shackle/level/level.hpp"
#include "shackle/render/image.hpp"

namespace shackle::render {

/// A square picture of a level from above, north at the top, for maps. Making one needs no GL.
struct MapImage {
  Image image;
  Vec2 min{0};      ///< The map point at the picture's top left corner.
  Vec2 max{1};      ///< And at its bottom right.
  Colour surround;  ///< What its edges fade to, for filling the screen beyond them.

  /// Covers the level's solids and boundary, with a margin. A level with `starts` is never seen from the air,
  /// so it is drawn as a plan of the floor that the first is on, without roofs.
  static MapImage of(const Level& level, int pixels_across = 1024);
};

}  // namespace shackle::render
