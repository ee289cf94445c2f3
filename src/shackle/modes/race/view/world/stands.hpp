#pragma once

// The two scenes that are not on the track: the line-up and the podium.

#include "shackle/modes/race/view/world/balls.hpp"

namespace shackle::race::world {

inline constexpr float stand_ball_radius = 1;
/// These are where each ball rests between hops.
Vec3 line_up_place(const Manual& manual, PersonaId persona);
Vec3 podium_place(const State& state, std::size_t seat);

void show_line_up(const Showing& showing, std::span<const PersonaId> pointed_at, render::Scene& scene);
void show_podium(const Showing& showing, render::Scene& scene);

}  // namespace shackle::race::world
