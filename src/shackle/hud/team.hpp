#pragma once

// The watched character's team: as a list, over their heads, and on the maps.

#include <vector>

#include "shackle/hud/icons.hpp"
#include "shackle/hud/map.hpp"
#include "shackle/hud/mode_view.hpp"

namespace shackle::hud {

struct Teammate {
  ActorId actor;
  std::size_t member = 0;  ///< Their place in the team, which picks their badge.
};

/// Leaves out the watched character.
std::vector<Teammate> teammates_of(const WorldView& view);
/// Null for one who is dead, out of range, or still being carried.
const Figure* placed_figure(const WorldView& view, ActorId actor);
/// Smooth between ticks.
Vec3 watched_position(const WorldView& view);
/// The same for where its shots leave from.
Vec3 watched_muzzle(const WorldView& view);
/// Which picks the actor's badge.
std::size_t place_in_team(const WorldView& view, ActorId actor);

/// Cuts its rows off the bottom of `column`.
void draw_team_list(Canvas& canvas, const Icons& icons, const WorldView& view, Rect& column);
void draw_team_markers(Canvas& canvas, const Icons& icons, const Frame& frame);
/// The teammates, and the watched character facing the camera's way, or from above its own.
void draw_team_on_map(Canvas& canvas, const MapWindow& window, const Frame& frame);

}  // namespace shackle::hud
