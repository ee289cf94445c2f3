#include "shackle/render/surface_textures.hpp"

#include <string_view>

#include "shackle/core/random.hpp"
#include "shackle/render/channels.hpp"
#include "shackle/render/pattern_looks.hpp"
#include "shackle/render/renderer.hpp"

namespace shackle::render {
namespace {

constexpr std::size_t noise_pixels = 256;
constexpr int noise_octaves = 4;
constexpr GLenum max_anisotropy_parameter = 0x84FE;

/// Adds one octave of gradient noise that repeats after `cells`.
void add_octave(std::vector<float>& field, std::size_t cells, float height, Random& random) {
  std::vector<Vec2> slopes(cells * cells);
  for (Vec2& slope : slopes) slope = map_point(forward_of(random.uniform(0, 360)));
  for (std::size_t index = 0; index < field.size(); ++index) {
    const std::size_t row = index / noise_pixels;
    const Vec2 place =
        (Vec2{index % noise_pixels, row} + 0.5F) * static_cast<float>(cells) / float{noise_pixels};
    const Vec2 within = glm::fract(place);
    const auto corner = [&](std::size_t dx, std::size_t dy) {
      const std::size_t x = (static_cast<std::size_t>(place.x) + dx) % cells;
      const std::size_t y = (static_cast<std::size_t>(place.y) + dy) % cells;
      return glm::dot(slopes[y * cells + x], within - Vec2{dx, dy});
    };
    const Vec2 ease = within * within * (3.0F - 2.0F * within);
    field[index] += height * glm::mix(glm::mix(corner(0, 0), corner(1, 0), ease.x),
                                      glm::mix(corner(0, 1), corner(1, 1), ease.x), ease.y);
  }
}

/// In software it costs far more than everything else together.
bool anisotropy_is_cheap() {
  return gl::has_extension("EXT_texture_filter_anisotropic") && !draws_in_software();
}

}  // namespace

gl::Texture make_noise_texture() {
  constexpr std::array<std::size_t, 4> broadest_cells{4, 10, 32, 5};
  Random random{1, "noise"};
  std::vector<std::array<std::uint8_t, 4>> texels(noise_pixels * noise_pixels);
  for (std::size_t channel = 0; channel < broadest_cells.size(); ++channel) {
    std::vector<float> field(texels.size(), 0.5F);
    float height = 0.62F;
    for (int octave = 0; octave < noise_octaves; ++octave, height *= 0.45F) {
      add_octave(field, broadest_cells[channel] << octave, height, random);
    }
    for (std::size_t index = 0; index < texels.size(); ++index)
      texels[index][channel] = unit_byte(field[index]);
  }
  gl::Texture texture{noise_pixels, noise_pixels, gl::Format::rgba8, texels.data()};
  texture.set(GL_TEXTURE_WRAP_S, GL_REPEAT);
  texture.set(GL_TEXTURE_WRAP_T, GL_REPEAT);
  texture.make_mipmaps();
  return texture;
}

gl::TextureStack make_pattern_tiles(Programs& programs, const Budget& budget) {
  constexpr int layers = static_cast<int>(Pattern::hidden);
  gl::TextureStack tiles{GL_TEXTURE_2D_ARRAY, {budget.pattern_pixels, budget.pattern_pixels, layers}};
  const gl::Framebuffer target;
  const gl::Program& program = programs.use(Shader::pattern_tile);
  glViewport(0, 0, budget.pattern_pixels, budget.pattern_pixels);
  for (int layer = 0; layer < layers; ++layer) {
    target.attach(tiles, layer);
    program.set("pattern", layer);
    program.set("tile_metres", look_of(static_cast<Pattern>(layer)).tile_metres);
    programs.fill_viewport();
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  tiles.make_mipmaps();
  if (!budget.relief) tiles.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  if (anisotropy_is_cheap()) tiles.set(max_anisotropy_parameter, budget.anisotropy);
  return tiles;
}

}  // namespace shackle::render
