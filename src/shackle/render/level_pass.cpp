#include "shackle/render/level_pass.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::render {
namespace {

constexpr int door_texels_across = Programs::doors_across;
constexpr int shore_texels_across = 1024;
constexpr float shallows_metres = 45;

/// Square roots give most of a byte's steps to the water's edge, where the surf is.
gl::Texture shore_texture(const LevelShapes& shapes, const MapGrid& grid) {
  std::vector<std::uint8_t> texels;
  texels.reserve(grid.count());
  for (const float metres : shore_distances(shapes, grid))
    texels.push_back(unit_byte(std::sqrt(metres / shallows_metres)));
  return {grid.across, grid.across, gl::Format::r8, texels.data()};
}

}  // namespace

LevelGeometry::LevelGeometry() {
  array.attach(vertices, sizeof(LevelVertex),
               {{0, 3, GL_FLOAT, offsetof(LevelVertex, position)},
                {1, 2, GL_FLOAT, offsetof(LevelVertex, uv)},
                {2, 4, GL_FLOAT, offsetof(LevelVertex, edges)},
                {3, 4, GL_BYTE, offsetof(LevelVertex, normal), true},
                {4, 4, GL_BYTE, offsetof(LevelVertex, tangent), true},
                {5, 4, GL_UNSIGNED_BYTE, offsetof(LevelVertex, colour), true},
                {6, 4, GL_UNSIGNED_BYTE, offsetof(LevelVertex, accent), true},
                {7, 4, GL_UNSIGNED_SHORT, offsetof(LevelVertex, pattern)},
                {8, 1, GL_FLOAT, offsetof(LevelVertex, lowest)}});
  glBindVertexArray(0);
}

void LevelGeometry::upload(LevelMesh mesh, GLenum usage) {
  chunks = std::move(mesh.chunks);
  array.bind();
  vertices.upload(mesh.vertices, usage);
  indices.upload(mesh.indices, usage);
  glBindVertexArray(0);
}

LevelPass::Light::Light(const LightVolume& volume)
    : texture(GL_TEXTURE_3D, volume.size, volume.cells.data()),
      tints(volume.size.x, volume.size.z, gl::Format::rgba8, volume.lamp_tints.data()),
      box{volume.min, volume.min + Vec3{volume.size} * volume.cell_metres},
      cell_metres(volume.cell_metres) {
  for (const GLenum wrap : std::array<GLenum, 3>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    texture.set(wrap, GL_CLAMP_TO_EDGE);
  }
}

LevelPass::Sea::Sea(const LevelShapes& shapes)
    : level(*shapes.sea_level),
      grid(MapGrid::over(shapes.bounds, shallows_metres + 2, shore_texels_across)),
      shore(shore_texture(shapes, grid)) {}

LevelPass::LevelPass(const Level& level, const LevelShapes& shapes, LevelMesh mesh)
    : bounds_(shapes.bounds),
      picker_(mesh),
      caps_(shapes),
      door_offsets_(door_texels_across, static_cast<int>(level.doors.size()) / door_texels_across + 1,
                    gl::Format::rgba32f),
      light_(LightVolume{shapes}) {
  solids_.upload(std::move(mesh), GL_STATIC_DRAW);
  for (const Door& door : level.doors) door_slides_.push_back(door.slide);
  if (level.sea_level) sea_.emplace(shapes);
}

void LevelPass::prepare(std::span<const float> door_openness, FrameUniforms& frame) {
  std::vector<Vec4> offsets(static_cast<std::size_t>(door_offsets_.height()) * door_texels_across, Vec4{0});
  for (std::size_t door = 0; door < std::min(door_openness.size(), door_slides_.size()); ++door) {
    offsets[door + 1] = {door_slides_[door] * door_openness[door], 0};
  }
  door_offsets_.update(0, 0, door_texels_across, door_offsets_.height(), offsets.data());
  door_offsets_.bind(unit_of(Sampler::door_offsets));
  light_.texture.bind(unit_of(Sampler::light_volume));
  light_.tints.bind(unit_of(Sampler::lamp_tints));
  frame.volume_min = light_.box.min;
  frame.volume_metres = light_.box.size();
  frame.volume_cell_metres = light_.cell_metres;
}

void LevelPass::cut(const std::optional<Section>& section) {
  if (section && section != section_) section_caps_.upload(caps_.at(*section), GL_DYNAMIC_DRAW);
  section_ = section;
}

void LevelPass::draw_opaque(Programs& programs, Shader shader, const Lens& lens) const {
  draw_chunks(programs, shader, lens, &Chunk::opaque);
}

void LevelPass::draw_see_through(Programs& programs, Shader shader, const Lens& lens) const {
  draw_chunks(programs, shader, lens, &Chunk::see_through);
}

const OcclusionMap& LevelPass::pick(const Lens& lens) {
  picker_.pick(lens, !section_);
  solids_.array.bind();
  picked_.upload(picker_.indices(), GL_STREAM_DRAW);
  return picker_.occlusion();
}

void LevelPass::draw_picked_depth(Programs& programs, const Lens& lens) const {
  programs.use(Shader::level_shadow).set("lens", lens.world_to_clip);
  solids_.array.bind();
  picked_.bind();
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  programs.draw_indexed(0, picker_.large_count());
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void LevelPass::draw_picked(Programs& programs, Shader near, Shader far, const Lens& lens) const {
  programs.use(near).set("lens", lens.world_to_clip);
  draw_caps(programs, &Chunk::opaque);
  solids_.array.bind();
  picked_.bind();
  programs.draw_indexed(0, picker_.near_count());
  programs.use(far).set("lens", lens.world_to_clip);
  programs.draw_indexed(picker_.near_count(), picker_.indices().size() - picker_.near_count());
}

void LevelPass::draw_caps(Programs& programs, SolidRun Chunk::* run) const {
  if (!section_) return;
  const SolidRun& caps = section_caps_.chunks.front().*run;
  section_caps_.array.bind();
  programs.draw_indexed(caps.first_index, caps.count_down_to(0));
}

void LevelPass::draw_chunks(Programs& programs, Shader shader, const Lens& lens,
                            SolidRun Chunk::* run) const {
  const Frustum frustum{lens.world_to_clip};
  std::vector<const Chunk*> shown;
  for (const Chunk& chunk : solids_.chunks) {
    if (frustum.touches(chunk.bounds)) shown.push_back(&chunk);
  }
  // Near solids first spare the shading of far ones; but blending needs the far ones first.
  std::ranges::sort(shown, {},
                    [&](const Chunk* chunk) { return length_squared(chunk->bounds.centre() - lens.eye); });
  if (run == &Chunk::see_through) std::ranges::reverse(shown);

  programs.use(shader).set("lens", lens.world_to_clip);
  draw_caps(programs, run);
  solids_.array.bind();
  solids_.indices.bind();
  for (const Chunk* chunk : shown) {
    const float metres = glm::distance(chunk->bounds.nearest_to(lens.eye), lens.eye);
    programs.draw_indexed((chunk->*run).first_index, (chunk->*run).count_down_to(metres * lens.least_angle));
  }
}

void LevelPass::draw_sea(Programs& programs, Shader shader, const Palette& palette) const {
  if (!sea_) return;
  const gl::Program& program = programs.use(shader);
  program.set("sea_level", sea_->level);
  program.set("shore_area", Vec4{sea_->grid.min, sea_->grid.metres(), shallows_metres});
  program.set("deep_water", linear_of(palette.deep_water));
  program.set("shallow_water", linear_of(palette.shallow_water));
  sea_->shore.bind(unit_of(Sampler::shore));
  programs.draw_made_up(GL_TRIANGLE_FAN, 6);
}

}  // namespace shackle::render
