#include "shackle/ui/painter.hpp"

#include <list>

#include "shackle/render/gl.hpp"

namespace shackle::ui {
namespace {

namespace gl = render::gl;

constexpr std::string_view vertex_shader = R"(
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_colour;
uniform vec2 u_pixels;
out vec2 v_uv;
out vec4 v_colour;
void main() {
  v_uv = a_uv;
  v_colour = a_colour;
  gl_Position = vec4((a_position / u_pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

// WebGL has no texture swizzle, so the shader turns the atlas's one channel into alpha.
constexpr std::string_view fragment_shader = R"(
uniform sampler2D u_texture;
uniform float u_is_atlas;
uniform mat4 u_recolouring;
in vec2 v_uv;
in vec4 v_colour;
out vec4 o_colour;
void main() {
  vec4 texel = texture(u_texture, v_uv);
  o_colour = u_recolouring * (v_colour * mix(texel, vec4(1.0, 1.0, 1.0, texel.r), u_is_atlas));
})";

struct UploadedImage {
  std::weak_ptr<const Image> source;
  gl::Texture texture;
};

}  // namespace

struct Painter::State {
  gl::Program program;
  gl::VertexArray layout{};
  gl::Buffer vertices{GL_ARRAY_BUFFER};
  gl::Buffer indices{GL_ELEMENT_ARRAY_BUFFER};
  gl::Texture atlas{Fonts::atlas_side, Fonts::atlas_side, gl::Format::r8};
  std::uint64_t atlas_revision = 0;
  std::list<UploadedImage> images{};

  const gl::Texture& texture_of(const std::shared_ptr<const Image>& image) {
    if (!image) return atlas;
    for (const UploadedImage& uploaded : images) {
      if (uploaded.source.lock() == image) return uploaded.texture;
    }
    images.push_back(
        {image, gl::Texture{image->width, image->height, gl::Format::rgba8, image->pixels.data()}});
    images.back().texture.make_mipmaps();
    return images.back().texture;
  }
};

Result<Painter> Painter::create() {
  Result<gl::Program> program = gl::Program::make("interface", vertex_shader, fragment_shader);
  if (!program) return program.error();
  auto state = std::make_unique<State>(State{.program = *std::move(program)});
  state->layout.attach(state->vertices, sizeof(Vertex),
                       {{0, 2, GL_FLOAT, offsetof(Vertex, position)},
                        {1, 2, GL_FLOAT, offsetof(Vertex, uv)},
                        {2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), true}});
  return Painter{std::move(state)};
}

Painter::Painter(std::unique_ptr<State> state) : state_(std::move(state)) {}
Painter::Painter(Painter&&) noexcept = default;
Painter& Painter::operator=(Painter&&) noexcept = default;
Painter::~Painter() = default;

void Painter::paint(const Canvas& canvas, render::ColourVision vision) {
  State& state = *state_;
  const DrawList& list = canvas.draw_list();
  state.images.remove_if([](const UploadedImage& image) { return image.source.expired(); });
  if (const Fonts& fonts = canvas.fonts(); fonts.revision() != state.atlas_revision) {
    state.atlas.update(0, 0, Fonts::atlas_side, fonts.atlas_rows(), fonts.atlas().data());
    state.atlas_revision = fonts.revision();
  }

  glViewport(0, 0, list.pixels.x, list.pixels.y);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  // An opaque target stays opaque: a browser would show the page through it otherwise.
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  state.program.use();
  state.program.set("u_pixels", Vec2{list.pixels});
  state.program.set("u_recolouring", Mat4{render::recolouring_for(vision)});
  state.layout.bind();
  state.vertices.upload(list.vertices, GL_STREAM_DRAW);
  state.indices.upload(list.indices, GL_STREAM_DRAW);
  for (const Batch& batch : list.batches) {
    const glm::ivec2 corner{batch.clip.at(anchor::bottom_left)};
    const glm::ivec2 size{batch.clip.size()};
    glScissor(corner.x, list.pixels.y - corner.y, size.x, size.y);
    state.texture_of(batch.image).bind();
    state.program.set("u_is_atlas", batch.image ? 0.0F : 1.0F);
    gl::draw_triangles(batch.first_index, batch.index_count);
  }
  glBindVertexArray(0);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_BLEND);
}

}  // namespace shackle::ui
