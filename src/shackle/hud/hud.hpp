#pragma once

#include <optional>
#include <vector>

#include "shackle/hud/compass.hpp"
#include "shackle/hud/map.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/visor.hpp"

namespace shackle::hud {

/// What a game adds to the compass and the maps.
struct Landmarks {
  MapOverlay overlay = [](const MapWindow&) {};
  std::vector<CompassMark> compass{};
};

/// The parts of the screen that every game with armed characters shares. A game's view calls the layers in
/// order, and draws its own parts between them.
class Hud {
 public:
  Hud(Icons icons, Map map) : icons_(std::move(icons)), map_(std::move(map)) {}

  void observe(const WorldView& view, float seconds);

  /// What lies on the scene: the scope, the screen's red edges, teammates' markers.
  void draw_lens(Canvas& canvas, const Frame& frame) const { visor_.draw_lens(canvas, icons_, frame); }
  /// The crosshair, prompts and readouts.
  void draw_readouts(Canvas& canvas, const Frame& frame, const Landmarks& landmarks) const;
  /// Only the crosshair and its prompts, for a game with readouts of its own.
  void draw_aim(Canvas& canvas, const Frame& frame) const;
  /// The full map or the inventory, if either is open or closing.
  Response draw_panels(ui::Context& context, const Frame& frame, const Landmarks& landmarks);

  /// A game's own readouts go below this.
  static Rect minimap_area(const Canvas& canvas);
  const Icons& icons() const { return icons_; }

 private:
  void draw_crosshair_and_prompts(Canvas& canvas, const Frame& frame) const;
  /// A lone player's health, kit and team. Cuts their rows off the bottom of `column`.
  void draw_vitals(Canvas& canvas, const Frame& frame, Rect& column) const;
  void draw_minimap(Canvas& canvas, const Frame& frame, const Landmarks& landmarks) const;
  void draw_bearings(Canvas& canvas, const Frame& frame, const Landmarks& landmarks) const;
  /// Returns the point that the player has just marked, if any.
  std::optional<Vec2> draw_map_screen(ui::Context& context, const Frame& frame, const Landmarks& landmarks);
  void draw_map_markers(Canvas& canvas, const MapWindow& window, const Frame& frame) const;

  Icons icons_;
  Map map_;
  Visor visor_;
  ui::Transition map_opening_;
  ui::Transition inventory_opening_;
  std::optional<Vec2> waypoint_;  ///< A map point that the player has marked for themselves.
  Vec2 map_cursor_{0.5F};         ///< What a gamepad points with, in fractions of the map.

  ActorId watched_;
  float minimap_metres_ = 0;
};

}  // namespace shackle::hud
