#include "shackle/shell/scenery.hpp"

namespace shackle::shell {

Result<std::unique_ptr<Scenery>> Scenery::make(const DataFolders& data, const std::string& game,
                                               const render::Graphics& graphics) {
  Result<render::Staging> staging = render::load_staging(data, game);
  if (!staging) return staging.error();
  const Result<render::Palette> palette = render::load_palette(data, game);
  if (!palette) return palette.error();
  Result<render::Renderer> renderer = render::Renderer::make(staging->models, *palette, graphics);
  if (!renderer) return renderer.error();
  return std::make_unique<Scenery>(game, *std::move(staging), *palette, *std::move(renderer));
}

Scenery::Scenery(std::string game, render::Staging staging, const render::Palette& palette,
                 render::Renderer renderer)
    : game_(std::move(game)),
      staging_(std::move(staging)),
      sun_yaw_(palette.sun_yaw),
      renderer_(std::move(renderer)) {}

void Scenery::set_level(const Level& level) {
  renderer_.set_level(level);
  menu_scene_.emplace(staging_, level, sun_yaw_);
}

void Scenery::show_backdrop(float clock_seconds, render::Scene& scene) const {
  if (menu_scene_) {
    menu_scene_->show(clock_seconds, scene);
  } else {
    scene.clear();
    scene.camera = {.yaw = sun_yaw_ + 25, .pitch = 28};
  }
}

}  // namespace shackle::shell
