#pragma once

#include "shackle/render/debug_lines.hpp"
#include "shackle/render/programs.hpp"

namespace shackle::render {

/// Draws debug lines. Premultiplied blending must be on, and culling and depth writing off.
class LinePass {
 public:
  LinePass();

  void draw(Programs& programs, const DebugLines& lines) const;

 private:
  gl::VertexArray array_;
  gl::Buffer buffer_;
};

}  // namespace shackle::render
