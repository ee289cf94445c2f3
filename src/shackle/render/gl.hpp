#pragma once

// Owners of OpenGL ES 3.0 objects. Each is made, used and destroyed while one context is current.

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include <GLES3/gl3.h>

#include "shackle/core/math.hpp"
#include "shackle/core/result.hpp"

namespace shackle::render::gl {

/// The name of a GL object, which it deletes.
class Handle {
 public:
  using Deleter = void (*)(GLuint);

  Handle(GLuint name, Deleter deleter) : name_(name), deleter_(deleter) {}
  Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(deleter_, other.deleter_);
    return *this;
  }
  ~Handle() {
    if (name_ != 0) deleter_(name_);
  }

  GLuint name() const { return name_; }

 private:
  GLuint name_;
  Deleter deleter_;
};

class Program {
 public:
  /// The sources leave out the version line and the default precisions. `label` names it in errors.
  static Result<Program> make(std::string_view label, std::string_view vertex, std::string_view fragment);

  void use() const { glUseProgram(handle_.name()); }
  /// Each sets a uniform of the program in use. One that the shaders do not read is ignored.
  void set(const char* uniform, int value) const;
  void set(const char* uniform, float value) const;
  void set(const char* uniform, Vec2 value) const;
  void set(const char* uniform, Vec3 value) const;
  void set(const char* uniform, Vec4 value) const;
  void set(const char* uniform, const Mat4& value) const;
  /// Has a uniform block read the buffer that is bound at `binding`.
  void bind_block(const char* block, GLuint binding) const;

 private:
  explicit Program(Handle handle) : handle_(std::move(handle)) {}
  GLint location(const char* uniform) const { return glGetUniformLocation(handle_.name(), uniform); }

  Handle handle_;
};

class Buffer {
 public:
  /// WebGL lets a buffer serve only one target in its life.
  explicit Buffer(GLenum target = GL_ARRAY_BUFFER);

  void bind() const { glBindBuffer(target_, handle_.name()); }
  void bind_at(GLuint binding) const { glBindBufferBase(target_, binding, handle_.name()); }
  /// Replaces the contents with a contiguous range. Bind its vertex array before filling an element buffer.
  void upload(const auto& elements, GLenum usage = GL_STATIC_DRAW) const {
    upload_bytes(std::as_bytes(std::span{elements}), usage);
  }

 private:
  void upload_bytes(std::span<const std::byte> bytes, GLenum usage) const;

  Handle handle_;
  GLenum target_;
};

/// One input of a vertex shader, which sees floats whatever the type.
struct Attribute {
  GLuint location = 0;
  GLint components = 0;
  GLenum type = GL_FLOAT;
  std::size_t offset = 0;
  bool normalised = false;  ///< Integers arrive scaled to [0, 1] or [-1, 1].
};

enum class Advance : std::uint8_t { per_vertex, per_instance };

class VertexArray {
 public:
  VertexArray();

  void bind() const { glBindVertexArray(handle_.name()); }
  /// Feeds attributes from records of `stride` bytes, starting at record `first`. Leaves this array bound.
  void attach(const Buffer& buffer, std::size_t stride, std::initializer_list<Attribute> attributes,
              Advance advance = Advance::per_vertex, std::size_t first = 0) const;

 private:
  Handle handle_;
};

/// Draws triangles from a run of the bound array's 32-bit indices.
void draw_triangles(std::size_t first_index, std::size_t index_count, std::size_t instances = 1);

enum class Format : std::uint8_t { r8, rgba8, rgba32f, depth24 };

/// A 2D texture, clamped at its edges. Formats of 8 bits filter linearly, the rest not at all.
class Texture {
 public:
  /// `pixels` are tightly packed rows, the first at v = 0; or null, to fill later.
  Texture(int width, int height, Format format, const void* pixels = nullptr);

  void bind(int unit = 0) const;
  void update(int x, int y, int width, int height, const void* pixels) const;
  /// Builds mipmaps from the present contents, and samples them.
  void make_mipmaps() const;
  void set(GLenum parameter, GLint value) const;

  int width() const { return width_; }
  int height() const { return height_; }
  Format format() const { return format_; }
  GLuint name() const { return handle_.name(); }

 private:
  Handle handle_;
  int width_;
  int height_;
  Format format_;
};

/// Layers of RGBA8 pixels, filtered linearly: a `GL_TEXTURE_3D` or a `GL_TEXTURE_2D_ARRAY`.
class TextureStack {
 public:
  TextureStack(GLenum target, glm::ivec3 size, const void* pixels = nullptr);

  void bind(int unit = 0) const;
  void make_mipmaps() const;
  void set(GLenum parameter, GLint value) const;
  GLuint name() const { return handle_.name(); }

 private:
  Handle handle_;
  GLenum target_;
};

/// A multisampled picture, to draw into and then resolve. It has fewer samples if the driver allows fewer.
class Renderbuffer {
 public:
  Renderbuffer(int width, int height, Format format, int samples);

  Format format() const { return format_; }
  GLuint name() const { return handle_.name(); }

 private:
  Handle handle_;
  Format format_;
};

class Framebuffer {
 public:
  Framebuffer();

  void bind(GLenum target = GL_FRAMEBUFFER) const { glBindFramebuffer(target, handle_.name()); }
  /// As colour or as depth, by its format. Leaves this framebuffer bound.
  void attach(const Texture& texture) const;
  void attach(const Renderbuffer& renderbuffer) const;
  void attach(const TextureStack& stack, int layer) const;

 private:
  Handle handle_;
};

/// What the driver says of itself, such as for `GL_RENDERER`. Empty if it will not say.
std::string_view text_of(GLenum property);
bool has_extension(std::string_view name);

}  // namespace shackle::render::gl
