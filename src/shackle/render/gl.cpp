#include "shackle/render/gl.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

namespace shackle::render::gl {
namespace {

constexpr std::string_view preamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
    "precision highp sampler2DShadow;\n";
constexpr std::size_t longest_log = 4096;

struct Layout {
  GLenum stored;
  GLenum channels;
  GLenum type;
  GLint filter;
};

Layout layout_of(Format format) {
  constexpr std::array<Layout, 4> layouts{{
      {GL_R8, GL_RED, GL_UNSIGNED_BYTE, GL_LINEAR},
      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
      {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST},
      {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_NEAREST},
  }};
  return layouts[static_cast<std::size_t>(format)];
}

GLenum attachment_for(Format format) {
  return format == Format::depth24 ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
}

template <auto Generate, auto Delete>
Handle generated() {
  GLuint name = 0;
  Generate(1, &name);
  return {name, [](GLuint doomed) { Delete(1, &doomed); }};
}

/// GL takes offsets into buffers as pointers.
const void* as_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

Result<Handle> compile(std::string_view label, GLenum stage, std::string_view source) {
  Handle shader{glCreateShader(stage), [](GLuint name) { glDeleteShader(name); }};
  const std::string text = fmt::format("{}{}", preamble, source);
  const char* start = text.c_str();
  glShaderSource(shader.name(), 1, &start, nullptr);
  glCompileShader(shader.name());
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return shader;
  std::array<char, longest_log> log{};
  glGetShaderInfoLog(shader.name(), longest_log, nullptr, log.data());
  return Error{fmt::format("the graphics driver refused the {} shader of '{}': {}",
                           stage == GL_VERTEX_SHADER ? "vertex" : "fragment", label, log.data())};
}

}  // namespace

Result<Program> Program::make(std::string_view label, std::string_view vertex, std::string_view fragment) {
  const Result<Handle> vertex_shader = compile(label, GL_VERTEX_SHADER, vertex);
  if (!vertex_shader) return vertex_shader.error();
  const Result<Handle> fragment_shader = compile(label, GL_FRAGMENT_SHADER, fragment);
  if (!fragment_shader) return fragment_shader.error();

  Handle program{glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }};
  glAttachShader(program.name(), vertex_shader->name());
  glAttachShader(program.name(), fragment_shader->name());
  glLinkProgram(program.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return Program{std::move(program)};
  std::array<char, longest_log> log{};
  glGetProgramInfoLog(program.name(), longest_log, nullptr, log.data());
  return Error{fmt::format("the graphics driver could not link the shaders of '{}': {}", label, log.data())};
}

void Program::set(const char* uniform, int value) const { glUniform1i(location(uniform), value); }
void Program::set(const char* uniform, float value) const { glUniform1f(location(uniform), value); }
void Program::set(const char* uniform, Vec2 value) const { glUniform2fv(location(uniform), 1, &value.x); }
void Program::set(const char* uniform, Vec3 value) const { glUniform3fv(location(uniform), 1, &value.x); }
void Program::set(const char* uniform, Vec4 value) const { glUniform4fv(location(uniform), 1, &value.x); }
void Program::set(const char* uniform, const Mat4& value) const {
  glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

void Program::bind_block(const char* block, GLuint binding) const {
  const GLuint index = glGetUniformBlockIndex(handle_.name(), block);
  if (index != GL_INVALID_INDEX) glUniformBlockBinding(handle_.name(), index, binding);
}

Buffer::Buffer(GLenum target) : handle_(generated<glGenBuffers, glDeleteBuffers>()), target_(target) {}

void Buffer::upload_bytes(std::span<const std::byte> bytes, GLenum usage) const {
  bind();
  glBufferData(target_, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

VertexArray::VertexArray() : handle_(generated<glGenVertexArrays, glDeleteVertexArrays>()) {}

void VertexArray::attach(const Buffer& buffer, std::size_t stride,
                         std::initializer_list<Attribute> attributes, Advance advance,
                         std::size_t first) const {
  bind();
  buffer.bind();
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(attribute.location);
    glVertexAttribPointer(attribute.location, attribute.components, attribute.type,
                          attribute.normalised ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride),
                          as_offset(first * stride + attribute.offset));
    glVertexAttribDivisor(attribute.location, advance == Advance::per_instance ? 1 : 0);
  }
}

void draw_triangles(std::size_t first_index, std::size_t index_count, std::size_t instances) {
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_INT,
                          as_offset(first_index * sizeof(GLuint)), static_cast<GLsizei>(instances));
}

Texture::Texture(int width, int height, Format format, const void* pixels)
    : handle_(generated<glGenTextures, glDeleteTextures>()), width_(width), height_(height), format_(format) {
  const Layout layout = layout_of(format);
  set(GL_TEXTURE_MIN_FILTER, layout.filter);
  set(GL_TEXTURE_MAG_FILTER, layout.filter);
  set(GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  set(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(layout.stored), width, height, 0, layout.channels,
               layout.type, pixels);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, name());
}

void Texture::update(int x, int y, int width, int height, const void* pixels) const {
  const Layout layout = layout_of(format_);
  bind();
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, layout.channels, layout.type, pixels);
}

void Texture::make_mipmaps() const {
  set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::set(GLenum parameter, GLint value) const {
  bind();
  glTexParameteri(GL_TEXTURE_2D, parameter, value);
}

TextureStack::TextureStack(GLenum target, glm::ivec3 size, const void* pixels)
    : handle_(generated<glGenTextures, glDeleteTextures>()), target_(target) {
  set(GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage3D(target, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void TextureStack::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(target_, name());
}

void TextureStack::make_mipmaps() const {
  set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glGenerateMipmap(target_);
}

void TextureStack::set(GLenum parameter, GLint value) const {
  bind();
  glTexParameteri(target_, parameter, value);
}

Renderbuffer::Renderbuffer(int width, int height, Format format, int samples)
    : handle_(generated<glGenRenderbuffers, glDeleteRenderbuffers>()), format_(format) {
  GLint most_samples = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
  glBindRenderbuffer(GL_RENDERBUFFER, name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(samples, most_samples), layout_of(format).stored,
                                   width, height);
}

Framebuffer::Framebuffer() : handle_(generated<glGenFramebuffers, glDeleteFramebuffers>()) {}

void Framebuffer::attach(const Texture& texture) const {
  bind();
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment_for(texture.format()), GL_TEXTURE_2D, texture.name(), 0);
}

void Framebuffer::attach(const Renderbuffer& renderbuffer) const {
  bind();
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment_for(renderbuffer.format()), GL_RENDERBUFFER,
                            renderbuffer.name());
}

void Framebuffer::attach(const TextureStack& stack, int layer) const {
  bind();
  glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, stack.name(), 0, layer);
}

std::string_view text_of(GLenum property) {
  const GLubyte* const text = glGetString(property);
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool has_extension(std::string_view name) {
  return text_of(GL_EXTENSIONS).find(name) != std::string_view::npos;
}

}  // namespace shackle::render::gl
