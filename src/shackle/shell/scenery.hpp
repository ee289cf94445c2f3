#pragma once

#include "shackle/render/menu_scene.hpp"
#include "shackle/render/renderer.hpp"

namespace shackle::shell {

/// One game's look, and the level that is on show: in a match, or behind the menus.
class Scenery {
 public:
  static Result<std::unique_ptr<Scenery>> make(const DataFolders& data, const std::string& game,
                                               const render::Graphics& graphics);

  Scenery(std::string game, render::Staging staging, const render::Palette& palette,
          render::Renderer renderer);
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  const std::string& game() const { return game_; }
  const render::Staging& staging() const { return staging_; }
  render::Renderer& renderer() { return renderer_; }

  void set_level(const Level& level);
  bool has_level() const { return menu_scene_.has_value(); }

  /// Fills in the picture behind the menus. With no level yet, that is the sky.
  void show_backdrop(float clock_seconds, render::Scene& scene) const;

 private:
  std::string game_;
  render::Staging staging_;
  float sun_yaw_;
  render::Renderer renderer_;
  std::optional<render::MenuScene> menu_scene_;
};

}  // namespace shackle::shell
