#pragma once

#include <memory>

#include "shackle/audio/cues.hpp"
#include "shackle/modes/factory/shared/plan.hpp"
#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::factory {

/// All of a run that is seen in the scene or heard, but for the level and the robots: enemies, turrets, what
/// they fire, scrap, containers, levers, the teleporter and the alarm. It remembers what is in the middle of
/// moving, so make one for each screen and each match. The `rules` of every view must be the factory's.
class WorldDisplay {
 public:
  /// Reads `looks/factory.toml`. The scenes that it adds to must be drawn with these models.
  static Result<WorldDisplay> load(const DataFolders& data, const render::Models& models);

  WorldDisplay(WorldDisplay&& other) noexcept;
  WorldDisplay& operator=(WorldDisplay&& other) noexcept;
  ~WorldDisplay();

  /// Whether every kind has the look that it names. In play, one that has not gets a stand-in.
  Status check(const Manual& manual) const;

  void take_look(const render::Staging& staging);
  /// Takes in the view's events, moves animations on, and adds to `cues`. Call it once for each view.
  void observe(const WorldView& view, float seconds, audio::Cues& cues);

  /// The scene's camera must be set.
  void add_to_scene(const WorldView& view, render::Scene& scene) const;
  /// A ghost of a turret that is yet to be built, and a ring at its range.
  void add_preview(const WorldView& view, TurretKindId kind, Vec3 at, float yaw, bool allowed,
                   render::Scene& scene) const;
  /// A solid turret with a light on it, for a screen that shows it off.
  void add_showcase(const WorldView& view, TurretKindId kind, Vec3 at, float yaw, render::Scene& scene) const;

 private:
  struct Parts;
  explicit WorldDisplay(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace shackle::factory
