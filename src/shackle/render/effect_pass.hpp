#pragma once

#include "shackle/render/palette.hpp"
#include "shackle/render/programs.hpp"
#include "shackle/render/scene.hpp"

namespace shackle::render {

/// Draws a scene's walls, marks, particles and streaks. Premultiplied blending must be on, and culling off.
class EffectPass {
 public:
  EffectPass();

  void draw(Programs& programs, const Scene& scene, const Palette& palette);
  /// Call it first: blots lie under all else.
  void draw_blots(Programs& programs, const Scene& scene) const;

 private:
  struct Sprite {
    Vec3 position;
    float radius;
    Colour colour;
    float spin;
    float blend;
  };

  void draw_marks(Programs& programs, const Scene& scene) const;

  gl::VertexArray mark_array_;
  gl::Buffer mark_buffer_;
  gl::VertexArray sprite_array_;
  gl::Buffer sprite_buffer_;
  gl::VertexArray streak_array_;
  gl::Buffer streak_buffer_;
  std::vector<Sprite> sprites_;  ///< Kept only for its memory.
};

}  // namespace shackle::render
