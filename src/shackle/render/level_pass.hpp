#pragma once

#include <optional>
#include <span>

#include "shackle/render/caps.hpp"
#include "shackle/render/face_picker.hpp"
#include "shackle/render/frame_uniforms.hpp"
#include "shackle/render/frustum.hpp"
#include "shackle/render/level_mesh.hpp"
#include "shackle/render/light_volume.hpp"
#include "shackle/render/programs.hpp"

namespace shackle::render {

struct LevelGeometry {
  LevelGeometry();
  void upload(LevelMesh mesh, GLenum usage);

  gl::VertexArray array;
  gl::Buffer vertices;
  gl::Buffer indices{GL_ELEMENT_ARRAY_BUFFER};
  std::vector<Chunk> chunks;
};

/// A level on the GPU: its solids, doors, light and sea.
class LevelPass {
 public:
  explicit LevelPass(const Level& level) : LevelPass(level, LevelShapes{level}) {}

  const Box& bounds() const { return bounds_; }

  /// Slides the doors, binds the level's textures and says where its light volume is.
  void prepare(std::span<const float> door_openness, FrameUniforms& frame);
  /// Closes the solids that a section passes through, from now on. The shaders leave out what is above it.
  void cut(const std::optional<Section>& section);
  void draw_opaque(Programs& programs, Shader shader, const Lens& lens) const;
  void draw_see_through(Programs& programs, Shader shader, const Lens& lens) const;
  /// In place of `draw_opaque`, the next two draw only the faces that this finds. Returns what they hide.
  const OcclusionMap& pick(const Lens& lens);
  /// Fills in the depth of the largest, so that nothing behind them is shaded. Not for a cutaway.
  void draw_picked_depth(Programs& programs, const Lens& lens) const;
  void draw_picked(Programs& programs, Shader near, Shader far, const Lens& lens) const;
  void draw_sea(Programs& programs, Shader shader, const Palette& palette) const;

 private:
  struct Light {
    explicit Light(const LightVolume& volume);

    gl::TextureStack texture;
    gl::Texture tints;
    Box box;
    float cell_metres;
  };

  struct Sea {
    explicit Sea(const LevelShapes& shapes);

    float level;
    MapGrid grid;
    gl::Texture shore;
  };

  LevelPass(const Level& level, const LevelShapes& shapes) : LevelPass(level, shapes, mesh_level(shapes)) {}
  LevelPass(const Level& level, const LevelShapes& shapes, LevelMesh mesh);
  void draw_caps(Programs& programs, SolidRun Chunk::* run) const;
  void draw_chunks(Programs& programs, Shader shader, const Lens& lens, SolidRun Chunk::* run) const;

  Box bounds_;
  LevelGeometry solids_;
  FacePicker picker_;
  gl::Buffer picked_{GL_ELEMENT_ARRAY_BUFFER};
  Caps caps_;
  std::optional<Section> section_;
  LevelGeometry section_caps_;
  std::vector<Vec3> door_slides_;
  gl::Texture door_offsets_;  ///< Texel 0 is for what never moves.
  Light light_;
  std::optional<Sea> sea_;
};

}  // namespace shackle::render
