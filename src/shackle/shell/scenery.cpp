#include "shackle/shell/scenery.hpp"

#include "shackle/level/level_space.hpp"

namespace shackle::shell {
namespace {

/// A server sends no footholds, so its level would be shown from the air: of halls, that is only their roofs.
std::optional<Vec3> indoor_viewpoint(const Level& level) {
  constexpr float camera_metres = 2.6F;
  constexpr float highest_roof_metres = 30;
  if (!level.footholds.empty() || level.starts.empty()) return std::nullopt;
  const LevelCollision collision{level};
  const Vec3 floor = level.starts.front();
  const auto open_up_to = [&](float metres) {
    return !collision.fixed().ray(floor + up, floor + up * metres, Blocks::sight);
  };
  if (!open_up_to(2 * camera_metres) || open_up_to(highest_roof_metres)) return std::nullopt;
  return floor + up * camera_metres;
}

}  // namespace

Look Look::choose(const DataFolders& data, const std::string& game, const std::string& wanted) {
  const auto from = [&](std::string_view subfolder) {
    const std::vector<std::string> known = data.list(subfolder);
    return std::ranges::find(known, wanted) != known.end() ? wanted : game;
  };
  return {from("palettes"), from("staging"), from("music")};
}

Result<std::unique_ptr<Scenery>> Scenery::make(const DataFolders& data, const Look& look,
                                               const render::Graphics& graphics) {
  Result<render::Staging> staging = render::load_staging(data, look.staging);
  if (!staging) return staging.error();
  const Result<render::Palette> palette = render::load_palette(data, look.palette);
  if (!palette) return palette.error();
  Result<render::Renderer> renderer = render::Renderer::make(staging->models, *palette, graphics);
  if (!renderer) return renderer.error();
  return std::make_unique<Scenery>(look, *std::move(staging), *palette, *std::move(renderer));
}

Scenery::Scenery(Look look, render::Staging staging, const render::Palette& palette,
                 render::Renderer renderer)
    : look_(std::move(look)),
      staging_(std::move(staging)),
      sun_yaw_(palette.sun_yaw),
      renderer_(std::move(renderer)) {}

void Scenery::set_level(const Level& level) {
  renderer_.set_level(level);
  menu_scene_.emplace(staging_, level, sun_yaw_);
  indoors_ = indoor_viewpoint(level);
  aloft_ = std::ranges::all_of(level.solids, [&](const Solid& solid) {
    return level.materials[solid.material].pattern == Pattern::hidden;
  });
}

void Scenery::show_backdrop(float clock_seconds, render::Scene& scene) const {
  if (aloft_) {
    scene.clear();
    scene.aloft.emplace();
    scene.camera = {.yaw = sun_yaw_ + 60 + clock_seconds, .pitch = -4};
  } else if (indoors_) {
    scene.clear();
    scene.camera = {.position = *indoors_, .yaw = 2 * clock_seconds, .pitch = 4};
  } else if (menu_scene_) {
    menu_scene_->show(clock_seconds, scene);
  } else {
    scene.clear();
    scene.camera = {.yaw = sun_yaw_ + 25, .pitch = 28};
  }
}

}  // namespace shackle::shell
