#pragma once

#include <memory>

#include "shackle/level/level.hpp"
#include "shackle/render/palette.hpp"
#include "shackle/render/quality.hpp"
#include "shackle/render/scene.hpp"

namespace shackle::render {

/// Draws scenes with OpenGL ES 3.0. Its context must be current for its whole life; the window needs no depth
/// buffer and no multisampling.
class Renderer {
 public:
  static Result<Renderer> make(const Models& models, const Palette& palette, const Graphics& graphics = {});

  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Meshes a level, in place of the last one. Keeps no reference to it. Until then there is only sky.
  void set_level(const Level& level);
  void set_palette(const Palette& palette);
  /// Cheap if nothing changes. On an error the old settings stand.
  Status set_graphics(const Graphics& graphics);

  /// Fills the scene's viewport of the window. Leaves the window's framebuffer bound, with depth testing,
  /// culling and blending off.
  FrameStats draw(const Scene& scene);

 private:
  struct Parts;
  explicit Renderer(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

/// Whether the current context draws on the CPU, where only `Quality::low` is playable.
bool draws_in_software();

}  // namespace shackle::render
