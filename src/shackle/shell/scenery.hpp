#pragma once

#include "shackle/render/menu_scene.hpp"
#include "shackle/render/renderer.hpp"

namespace shackle::shell {

/// The names of the data files that a match looks and sounds by.
struct Look {
  std::string palette;
  std::string staging;
  std::string music;

  /// Each is `wanted` if this machine has such a file, and else the game's own. `wanted` may come from a
  /// stranger: it is only ever compared with the names that are there.
  static Look choose(const DataFolders& data, const std::string& game, const std::string& wanted = {});
  bool operator==(const Look&) const = default;
};

/// One look, and the level that is on show: in a match, or behind the menus.
class Scenery {
 public:
  static Result<std::unique_ptr<Scenery>> make(const DataFolders& data, const Look& look,
                                               const render::Graphics& graphics);

  Scenery(Look look, render::Staging staging, const render::Palette& palette, render::Renderer renderer);
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  const Look& look() const { return look_; }
  const render::Staging& staging() const { return staging_; }
  render::Renderer& renderer() { return renderer_; }

  void set_level(const Level& level);
  bool has_level() const { return menu_scene_.has_value(); }

  /// Fills in the picture behind the menus. With no level yet, that is the sky.
  void show_backdrop(float clock_seconds, render::Scene& scene) const;

 private:
  Look look_;
  render::Staging staging_;
  float sun_yaw_;
  render::Renderer renderer_;
  std::optional<render::MenuScene> menu_scene_;
  bool aloft_ = false;           ///< The level has no ground: its game lays that during the match.
  std::optional<Vec3> indoors_;  ///< Where the menus look around from, in a level that is roofed over.
};

}  // namespace shackle::shell
