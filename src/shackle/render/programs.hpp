#pragma once

#include <vector>

#include "shackle/render/gl.hpp"
#include "shackle/render/quality.hpp"

namespace shackle::render {

/// The texture unit of each sampler, which has this name in every shader.
enum class Sampler : std::uint8_t {
  picture,
  depth,
  corners,
  glow,
  noise,
  patterns,
  near_shadow,
  far_shadow,
  light_volume,
  door_offsets,
  shore,
  lamp_tints,
  sight
};
constexpr auto names_of(Sampler /*tag*/) {
  return names("picture", "depth", "corners", "glow", "noise", "patterns", "near_shadow", "far_shadow",
               "light_volume", "door_offsets", "shore", "lamp_tints", "sight");
}
constexpr int unit_of(Sampler sampler) { return static_cast<int>(sampler); }

enum class Shader : std::uint8_t {
  pattern_tile,
  level,
  level_basic,
  level_far,
  level_see_through,
  level_cut,
  level_shadow,
  level_cut_shadow,
  level_holed_shadow,
  kit,
  kit_shadow,
  model,
  model_basic,
  model_shadow,
  ghost,
  sky,
  sky_aloft,
  sea,
  sea_basic,
  particle,
  streak,
  line,
  wall,
  gas,
  mark,
  sight,
  sight_blend,
  corners,
  glow,
  blur,
  finish,
  enlarge,
};
constexpr auto names_of(Shader /*tag*/) {
  return names("pattern_tile", "level", "level_basic", "level_far", "level_see_through", "level_cut",
               "level_shadow", "level_cut_shadow", "level_holed_shadow", "kit", "kit_shadow", "model",
               "model_basic", "model_shadow", "ghost", "sky", "sky_aloft", "sea", "sea_basic", "particle",
               "streak", "line", "wall", "gas", "mark", "sight", "sight_blend", "corners", "glow", "blur",
               "finish", "enlarge");
}

/// Every shader, compiled for one quality, and the draws that use them.
class Programs {
 public:
  static constexpr GLuint frame_binding = 0;
  /// The width of the texture that `Sampler::door_offsets` reads.
  static constexpr int doors_across = 128;

  static Result<Programs> make(const Budget& budget);

  const gl::Program& use(Shader shader) const;

  /// Draws from the indices of the bound vertex array.
  void draw_indexed(std::size_t first_index, std::size_t index_count, std::size_t instances = 1);
  /// Draws a strip or fan whose vertices the shader makes up, once for each instance in a vertex array.
  void draw_made_up(GLenum mode, int vertex_count, const gl::VertexArray& array, std::size_t instances);
  void draw_made_up(GLenum mode, int vertex_count) { draw_made_up(mode, vertex_count, no_vertices_, 1); }
  void fill_viewport() { draw_made_up(GL_TRIANGLE_STRIP, 3); }

  const FrameStats& stats() const { return stats_; }
  void reset_stats() { stats_ = {}; }

 private:
  Programs() = default;

  std::vector<gl::Program> programs_;
  gl::VertexArray no_vertices_;
  FrameStats stats_;
};

}  // namespace shackle::render
