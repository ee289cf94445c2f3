#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "shackle/core/colour.hpp"
#include "shackle/render/image.hpp"
#include "shackle/ui/rect.hpp"

namespace shackle::ui {

/// An image must not change once drawn: the painter uploads each one once.
using render::Image;

struct Vertex {
  Vec2 position{0};  ///< In pixels from the top left.
  Vec2 uv{0};
  Colour colour{};
};

/// A run of triangles that one draw call paints.
struct Batch {
  std::shared_ptr<const Image> image{};  ///< None for the glyph atlas.
  Rect clip{};                           ///< In pixels.
  std::size_t first_index = 0;
  std::size_t index_count = 0;
};

/// A line of text as drawn, for tests and anything else that reads the screen.
struct Caption {
  std::string text{};
  Rect area{};             ///< In the canvas's own units, whatever layer it was drawn in.
  bool cut_short = false;  ///< Its end gave way to an ellipsis, to fit its box.
  bool overflows = false;  ///< It runs off the screen, or off a side of the area that clips it.
};

/// One frame of the interface, back to front, in terms that any graphics API can paint.
struct DrawList {
  glm::ivec2 pixels{0};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};
  std::vector<Batch> batches{};
  std::vector<Caption> captions{};
};

}  // namespace shackle::ui
