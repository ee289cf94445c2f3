#include "shackle/render/renderer.hpp"

#include <algorithm>
#include <list>

#include "shackle/render/effect_pass.hpp"
#include "shackle/render/kit_pass.hpp"
#include "shackle/render/level_pass.hpp"
#include "shackle/render/line_pass.hpp"
#include "shackle/render/model_pass.hpp"
#include "shackle/render/picture.hpp"
#include "shackle/render/shadow_map.hpp"
#include "shackle/render/sight_pass.hpp"
#include "shackle/render/surface_textures.hpp"

namespace shackle::render {
namespace {

constexpr float near_shadow_radius = 34;
constexpr float shadow_caster_least_angle = 0.13F;
constexpr float farthest_near_plane_metres = 4;
/// Nothing comes so near a camera in the sky, and paint on a far road needs the precision.
constexpr float aloft_near_metres = 0.5F;
constexpr float first_person_near_metres = 0.02F;
/// The share of the depth range that first-person models keep to. The world reaches it only within a
/// twentieth of the near plane.
constexpr float first_person_depth = 0.05F;
/// A solid whose size over its distance is less than this is left out. It is the same at every quality, so
/// that none shows more or less of an enemy.
constexpr float least_angle = 0.002F;
/// Glass, bars and gratings hide nobody, and are left out this many times sooner.
constexpr float see_through_angle_factor = 3;
/// Such angles are for a view this tall one metre ahead. A scope's is shorter, and shows more.
constexpr float usual_half_height = 0.64F;
constexpr int longest_picture_side = 8192;
/// A picture is kept for this many draws of other sizes: the viewports of a split screen may differ.
constexpr int picture_patience = 4;
/// The caps and shadows of a cutaway are made again when its middle has moved by this much.
constexpr float section_step_metres = 8;
/// They cover this many times the camera's distance around it, which is more than a wide screen shows.
constexpr float section_radius_share = 1.4F;
constexpr int section_shadow_pixels = 1024;

std::optional<Section> section_of(const Scene& scene, const Palette& palette) {
  if (!scene.cutaway) return std::nullopt;
  const float radius = glm::distance(scene.camera.position, scene.cutaway->middle) * section_radius_share;
  return Section{scene.cutaway->height,
                 {glm::round(map_point(scene.cutaway->middle) / section_step_metres) * section_step_metres,
                  std::ceil(radius / section_step_metres) * section_step_metres},
                 palette.cap};
}

/// The cheapest shaders that show all that a scene has. A software driver pays even for what no branch leads
/// to.
struct WorldShaders {
  Shader level;
  Shader far_level;
  Shader model;
  Shader sea;
};

WorldShaders shaders_for(const Scene& scene, const Palette& palette) {
  if (scene.cutaway || scene.darkness)
    return {Shader::level_cut, Shader::level_cut, Shader::model, Shader::sea};
  if (scene.aloft || palette.gas || palette.lamp_light)
    return {Shader::level, Shader::level, Shader::model, Shader::sea};
  return {Shader::level_basic, Shader::level_far, Shader::model_basic, Shader::sea_basic};
}

/// Whatever was drawn before, such as an interface, may have left any of these on.
void reset_drawing_state() {
  for (const GLenum feature : std::array<GLenum, 4>{GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST})
    glDisable(feature);
  glDepthMask(GL_TRUE);
}

}  // namespace

/// Everything that depends on the quality.
struct QualityKit {
  QualityKit(const Budget& spending, Programs compiled)
      : budget(spending),
        programs(std::move(compiled)),
        patterns(make_pattern_tiles(programs, budget)),
        far_shadow(budget.far_shadow_pixels) {
    if (budget.near_shadow_pixels > 0) near_shadow.emplace(budget.near_shadow_pixels);
  }

  Budget budget;
  Programs programs;
  gl::TextureStack patterns;
  std::optional<ShadowMap> near_shadow;     ///< Of everything around the camera, drawn each frame.
  ShadowMap far_shadow;                     ///< Of the whole level, drawn once.
  std::optional<ShadowMap> section_shadow;  ///< Takes its place in a cutaway.
  std::optional<Section> shadowed_section;

  Picture& picture_of(glm::ivec2 size) {
    for (Kept& kept : pictures) kept.idle = kept.picture.size() == size ? 0 : kept.idle + 1;
    pictures.remove_if([](const Kept& kept) { return kept.idle > picture_patience; });
    const auto found = std::ranges::find(pictures, 0, &Kept::idle);
    return found != pictures.end() ? found->picture : pictures.emplace_back(Kept{{size, budget}}).picture;
  }

  struct Kept {
    Picture picture;
    int idle = 0;
  };
  std::list<Kept> pictures;
};

struct Renderer::Parts {
  Parts(const Models& catalogue, const Palette& colours) : palette(colours), models(catalogue) {}

  void upload(const FrameUniforms& frame) const {
    uniforms.upload(std::span{&frame, 1}, GL_STREAM_DRAW);
    uniforms.bind_at(Programs::frame_binding);
  }

  const Palette& palette_of(const Scene& scene) const { return scene.palette ? *scene.palette : palette; }

  /// In the open air the near plane moves out, which gives the depth buffer the precision for far ground.
  float near_plane_for(const Scene& scene) const {
    if (scene.aloft) return aloft_near_metres;
    const Vec3 eye = scene.camera.position;
    const float top =
        std::min(level.bounds().max.y, scene.cutaway ? scene.cutaway->height : FrameUniforms::no_cut);
    const float above_level = std::min(eye.y - top, 2 * farthest_near_plane_metres);
    if (above_level <= 0) return Camera::near_metres;
    return std::max(models.clearance(eye, scene.instances, above_level) / 2, Camera::near_metres);
  }

  /// Draws the map that holds only the level, if it is out of date.
  const ShadowMap& far_shadow_for(const Scene& scene, Vec3 to_sun);
  void cast_shadows(const Scene& scene, FrameUniforms& frame);
  void draw_solids(const Scene& scene, const WorldShaders& chosen, const Lens& lens);
  void draw_world(const Scene& scene, const FrameUniforms& frame);

  Palette palette;
  Graphics graphics;
  gl::Buffer uniforms{GL_UNIFORM_BUFFER};
  gl::Texture noise = make_noise_texture();
  LevelPass level{Level{}};
  KitPass placed{Level{}};
  ModelPass models;
  EffectPass effects;
  LinePass lines;
  SightPass sight;
  std::optional<QualityKit> kit;
};

const ShadowMap& Renderer::Parts::far_shadow_for(const Scene& scene, Vec3 to_sun) {
  const std::optional<Section> section = section_of(scene, palette_of(scene));
  if (section && !kit->section_shadow) kit->section_shadow.emplace(section_shadow_pixels);
  ShadowMap& map = section ? *kit->section_shadow : kit->far_shadow;
  const SunView view = section ? SunView::of_ball(at_height(section->area.centre, section->height),
                                                  section->area.radius, to_sun, map.pixels())
                               : SunView::of_box(level.bounds(), to_sun, map.pixels());
  if (view != map.view() || (section && section != kit->shadowed_section)) {
    map.begin(view);
    level.draw_opaque(kit->programs, section ? Shader::level_cut_shadow : Shader::level_shadow,
                      {view.world_to_clip});
    kit->shadowed_section = section;
  }
  return map;
}

void Renderer::Parts::cast_shadows(const Scene& scene, FrameUniforms& frame) {
  Programs& programs = kit->programs;
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1, 2);
  const ShadowMap& far = far_shadow_for(scene, frame.to_sun);
  far.bind(Sampler::far_shadow);
  frame.world_to_far_shadow = far.view().world_to_map();
  frame.far_shadow_texel_metres = far.view().texel_metres;

  if (kit->near_shadow) {
    const Vec3 centre =
        scene.cutaway ? scene.cutaway->middle : frame.eye + frame.eye_forward * (near_shadow_radius / 2);
    const SunView near =
        SunView::of_ball(centre, near_shadow_radius, frame.to_sun, kit->near_shadow->pixels());
    const Lens lens{near.world_to_clip, frame.eye, least_angle};
    kit->near_shadow->begin(near);
    level.draw_opaque(programs, scene.cutaway ? Shader::level_cut_shadow : Shader::level_shadow, lens);
    level.draw_see_through(programs, Shader::level_holed_shadow, lens);
    placed.draw(programs, Shader::kit_shadow, lens, scene.kit);
    models.draw(programs, Shader::model_shadow,
                {lens.world_to_clip, scene.cutaway ? centre : lens.eye, shadow_caster_least_angle},
                scene.instances);
    frame.world_to_near_shadow = near.world_to_map();
    frame.near_shadow_texel_metres = near.texel_metres;
  }
  glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::Parts::draw_solids(const Scene& scene, const WorldShaders& chosen, const Lens& lens) {
  Programs& programs = kit->programs;
  const bool picks = lens.detail_angle > 0;
  const OcclusionMap* occlusion = picks ? &level.pick(lens) : nullptr;
  if (picks && chosen.level != Shader::level_cut) level.draw_picked_depth(programs, lens);
  models.draw(programs, chosen.model, lens, scene.instances, occlusion);
  if (picks) {
    level.draw_picked(programs, chosen.level, chosen.far_level, lens);
  } else {
    level.draw_opaque(programs, chosen.level, lens);
  }
  placed.draw(programs, Shader::kit, lens, scene.kit);
}

void Renderer::Parts::draw_world(const Scene& scene, const FrameUniforms& frame) {
  Programs& programs = kit->programs;
  if (kit->near_shadow) kit->near_shadow->bind(Sampler::near_shadow);
  sight.bind();
  const float widening = frame.half_height / usual_half_height;
  const Lens lens{frame.world_to_clip, frame.eye, least_angle * widening,
                  kit->budget.detail_angle * widening};
  const WorldShaders chosen = shaders_for(scene, palette_of(scene));

  glDepthRangef(0, first_person_depth);
  models.draw(programs, chosen.model, {frame.world_to_clip_from(scene.camera, first_person_near_metres)},
              scene.first_person);
  glDepthRangef(0, 1);
  draw_solids(scene, chosen, lens);
  level.draw_sea(programs, chosen.sea, palette_of(scene));
  glDepthMask(GL_FALSE);
  programs.use(scene.aloft ? Shader::sky_aloft : Shader::sky);
  programs.fill_viewport();

  // What is see-through draws the picture's alpha towards a half: neither darkened nor glowing.
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, 0.5F);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  level.draw_see_through(programs, Shader::level_see_through,
                         {lens.world_to_clip, lens.eye,
                          see_through_angle_factor * std::max(lens.least_angle, lens.detail_angle)});
  models.draw(programs, Shader::ghost, lens, scene.ghosts);
  glDisable(GL_CULL_FACE);
  effects.draw_blots(programs, scene);
  effects.draw(programs, scene, palette_of(scene));
  lines.draw(programs, scene.lines);
}

Result<Renderer> Renderer::make(const Models& models, const Palette& palette, const Graphics& graphics) {
  Renderer renderer{std::make_unique<Parts>(models, palette)};
  if (const Status status = renderer.set_graphics(graphics); !status) return status.error();
  return renderer;
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_level(const Level& level) {
  parts_->level = LevelPass{level};
  parts_->placed = KitPass{level};
  parts_->kit->far_shadow.forget();
  parts_->kit->shadowed_section.reset();
  parts_->sight.forget();
}

void Renderer::set_palette(const Palette& palette) { parts_->palette = palette; }

Status Renderer::set_graphics(const Graphics& graphics) {
  if (!parts_->kit || graphics.quality != parts_->graphics.quality) {
    const Budget budget = budget_of(graphics.quality);
    Result<Programs> programs = Programs::make(budget);
    if (!programs) return programs.error();
    reset_drawing_state();
    parts_->upload({});
    parts_->noise.bind(unit_of(Sampler::noise));
    parts_->kit.emplace(budget, *std::move(programs));
  }
  parts_->graphics = graphics;
  return Done{};
}

FrameStats Renderer::draw(const Scene& scene) {
  if (scene.viewport.width <= 0 || scene.viewport.height <= 0) return {};
  QualityKit& kit = *parts_->kit;
  const glm::ivec2 size =
      glm::clamp(glm::ivec2{scene.viewport.size() * parts_->graphics.render_scale}, 1, longest_picture_side);
  Picture& picture = kit.picture_of(size);

  kit.programs.reset_stats();
  FrameUniforms frame;
  frame.set_palette(parts_->palette_of(scene));
  frame.set_scene(scene, parts_->near_plane_for(scene));
  parts_->level.cut(section_of(scene, parts_->palette_of(scene)));
  parts_->level.prepare(scene.door_openness, frame);
  parts_->noise.bind(unit_of(Sampler::noise));
  kit.patterns.bind(unit_of(Sampler::patterns));

  reset_drawing_state();
  if (scene.darkness) SightPass::place(*scene.darkness, frame);
  // These passes read the cut and the sight's place. Only after them is it known where the shadows are.
  parts_->upload(frame);
  if (scene.darkness) parts_->sight.draw(kit.programs, *scene.darkness, frame);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CULL_FACE);
  parts_->cast_shadows(scene, frame);
  parts_->upload(frame);
  picture.begin();
  parts_->draw_world(scene, frame);

  reset_drawing_state();
  picture.finish(kit.programs, scene.viewport, parts_->graphics.colour_vision);
  glBindVertexArray(0);
  glActiveTexture(GL_TEXTURE0);
  return kit.programs.stats();
}

bool draws_in_software() {
  // A browser keeps the driver's name behind an extension.
  constexpr GLenum unmasked_renderer = 0x9246;
  const std::string_view driver =
      gl::text_of(gl::has_extension("WEBGL_debug_renderer_info") ? unmasked_renderer : GL_RENDERER);
  return std::ranges::any_of(names("llvmpipe", "softpipe", "SwiftShader"), [&](std::string_view name) {
    return driver.find(name) != std::string_view::npos;
  });
}

}  // namespace shackle::render
