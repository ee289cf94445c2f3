#pragma once

#include <memory>

#include "shackle/core/result.hpp"
#include "shackle/render/colour_vision.hpp"
#include "shackle/ui/canvas.hpp"

namespace shackle::ui {

/// Paints a canvas with OpenGL ES. It needs the same current context from `create` to its destruction.
class Painter {
 public:
  static Result<Painter> create();
  Painter(Painter&&) noexcept;
  Painter& operator=(Painter&&) noexcept;
  ~Painter();

  /// Blends over the bound framebuffer, which has the size given to `Canvas::begin`.
  void paint(const Canvas& canvas, render::ColourVision vision = render::ColourVision::normal);

 private:
  struct State;
  explicit Painter(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace shackle::ui
