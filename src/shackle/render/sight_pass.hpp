#pragma once

#include "shackle/render/frame_uniforms.hpp"
#include "shackle/render/programs.hpp"

namespace shackle::render {

/// Keeps a map of what is in sight, for every surface to read. Its red is the sight itself. Its green reaches
/// a little further, onto the tops of the walls that bound the sight.
class SightPass {
 public:
  static constexpr int pixels = 384;

  SightPass();

  /// Says where the map lies. It moves by whole texels, so that what it remembers stays put in the world.
  static void place(const Darkness& darkness, FrameUniforms& frame);
  /// Draws the polygons, blurs them and blends them into the map. The frame's uniforms must be uploaded.
  void draw(Programs& programs, const Darkness& darkness, const FrameUniforms& frame);
  /// The next map owes nothing to the last.
  void forget() { drawn_seconds_.reset(); }
  void bind() const { map_.texture.bind(unit_of(Sampler::sight)); }

 private:
  struct Sheet {
    Sheet() { framebuffer.attach(texture); }

    gl::Texture texture{pixels, pixels, gl::Format::rgba8};
    gl::Framebuffer framebuffer;
  };

  struct Wedge {
    Vec2 from;
    Vec2 to;
    Vec2 eye;
  };

  void draw_polygons(Programs& programs, const Darkness& darkness);

  Sheet sharp_;
  Sheet map_;
  Sheet next_map_;
  gl::VertexArray array_;
  gl::Buffer buffer_;
  std::vector<Wedge> wedges_;  ///< Kept only for its memory.
  Vec4 drawn_area_{0};
  std::optional<double> drawn_seconds_;
};

}  // namespace shackle::render
