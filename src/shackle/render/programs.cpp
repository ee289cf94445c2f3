#include "shackle/render/programs.hpp"

#include <cctype>
#include <string>

#include <fmt/format.h>

#include "shackle/level/material.hpp"
#include "shackle/render/channels.hpp"
#include "shackle/render/frame_uniforms.hpp"
#include "shackle/render/shaders/aloft.hpp"
#include "shackle/render/shaders/backdrop.hpp"
#include "shackle/render/shaders/common.hpp"
#include "shackle/render/shaders/effects.hpp"
#include "shackle/render/shaders/overhead.hpp"
#include "shackle/render/shaders/patterns.hpp"
#include "shackle/render/shaders/post.hpp"
#include "shackle/render/shaders/surfaces.hpp"

namespace shackle::render {
namespace {

constexpr int lights_without_relief = 2;

struct ShaderSources {
  std::string vertex;
  std::string fragment;
};

/// The constants that C++ and the shaders share.
std::string shader_defines(const Budget& budget) {
  std::string text = fmt::format(
      "#define MAX_LIGHTS {}\n#define BRIGHTEST_GLOW {:.1f}\n#define NEAR_SHADOW {}\n#define SHADOW_TAPS "
      "{}\n#define RELIEF {:d}\n"
      "#define SAMPLES {}\n#define CORNER_TAPS {}\n#define BLOOM {:d}\n",
      FrameUniforms::max_lights, brightest_glow, budget.near_shadow_pixels, budget.shadow_taps_across,
      budget.relief, budget.samples, budget.corner_taps, budget.bloom);
  text += fmt::format("#define FEW_LIGHTS {}\n#define DOORS_ACROSS {}u\n", lights_without_relief,
                      Programs::doors_across);
  const auto define_all = [&](const auto& words) {
    int number = 0;
    for (const std::string_view word : words) {
      text += "#define ";
      for (const char letter : word) text += static_cast<char>(std::toupper(letter));
      text += fmt::format(" {}\n", number++);
    }
  };
  define_all(names_of(Pattern{}));
  define_all(names_of(Emblem{}));
  return text;
}

/// In the order of `Shader`.
std::array<ShaderSources, count_of<Shader>> shader_sources() {
  using namespace shaders;
  const auto joined = [](auto... pieces) { return (std::string{pieces} + ...); };
  constexpr std::string_view basic = "#define BASIC true\n";
  return {{
      {joined(whole_screen), joined(pattern_tile)},
      {joined(level_vertex), joined("#define SEE_THROUGH 0\n#define CUT 0\n", lighting, level_fragment)},
      {joined(level_vertex),
       joined(basic, "#define SEE_THROUGH 0\n#define CUT 0\n", lighting, level_fragment)},
      {joined(level_vertex),
       joined(basic, "#define FAR true\n#define SEE_THROUGH 0\n#define CUT 0\n", lighting, level_fragment)},
      {joined(level_vertex), joined("#define SEE_THROUGH 1\n#define CUT 1\n", lighting, level_fragment)},
      {joined("#define CAPS_NEARER\n", level_vertex),
       joined("#define SEE_THROUGH 0\n#define CUT 1\n", lighting, level_fragment)},
      {joined(level_vertex), joined(shadow_fragment)},
      {joined(level_vertex), joined(cut_shadow_fragment)},
      {joined(level_vertex), joined(holed_shadow_fragment)},
      {joined(kit_vertex), joined(lighting, kit_fragment)},
      {joined(kit_vertex), joined(shadow_fragment)},
      {joined(model_vertex), joined(lighting, model_fragment)},
      {joined(model_vertex), joined(basic, lighting, model_fragment)},
      {joined(model_vertex), joined(shadow_fragment)},
      {joined("#define GHOST\n", model_vertex), joined(ghost_fragment)},
      {joined(whole_screen), joined(lighting, sky_fragment)},
      {joined(whole_screen), joined(lighting, sky_aloft_fragment)},
      {joined(sea_vertex), joined(lighting, sea_fragment)},
      {joined(sea_vertex), joined(basic, lighting, sea_fragment)},
      {joined(lighting, particle_vertex), joined(particle_fragment)},
      {joined(streak_vertex), joined(streak_fragment)},
      {joined(line_vertex), joined(line_fragment)},
      {joined(wall_vertex), joined(wall_fragment)},
      {joined(whole_screen), joined(lighting, gas_fragment)},
      {joined(mark_vertex), joined(mark_fragment)},
      {joined(sight_vertex), joined(sight_fragment)},
      {joined(whole_screen), joined(sight_blend_fragment)},
      {joined(whole_screen), joined(depth_reading, corners_fragment)},
      {joined(whole_screen), joined(glow_fragment)},
      {joined(whole_screen), joined(blur_fragment)},
      {joined(whole_screen), joined(depth_reading, finish_fragment)},
      {joined(whole_screen), joined(enlarge_fragment)},
  }};
}

}  // namespace

Result<Programs> Programs::make(const Budget& budget) {
  const std::string prelude = shader_defines(budget).append(shaders::frame);
  Programs all;
  for (const ShaderSources& sources : shader_sources()) {
    const std::string_view label = name_of(static_cast<Shader>(all.programs_.size()));
    Result<gl::Program> program =
        gl::Program::make(label, prelude + sources.vertex, prelude + sources.fragment);
    if (!program) return program.error();
    program->use();
    program->bind_block("Frame", frame_binding);
    int unit = 0;
    for (const std::string_view sampler : names_of(Sampler{}))
      program->set(std::string{sampler}.c_str(), unit++);
    all.programs_.push_back(*std::move(program));
  }
  return all;
}

const gl::Program& Programs::use(Shader shader) const {
  const gl::Program& program = programs_[static_cast<std::size_t>(shader)];
  program.use();
  return program;
}

void Programs::draw_indexed(std::size_t first_index, std::size_t index_count, std::size_t instances) {
  if (index_count == 0 || instances == 0) return;
  gl::draw_triangles(first_index, index_count, instances);
  ++stats_.draw_calls;
  stats_.triangles += index_count / 3 * instances;
}

void Programs::draw_made_up(GLenum mode, int vertex_count, const gl::VertexArray& array,
                            std::size_t instances) {
  if (instances == 0) return;
  array.bind();
  glDrawArraysInstanced(mode, 0, vertex_count, static_cast<GLsizei>(instances));
  ++stats_.draw_calls;
  stats_.triangles += static_cast<std::size_t>(vertex_count - 2) * instances;
}

}  // namespace shackle::render
