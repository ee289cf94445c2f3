#pragma once

// What a view holds besides figures. These need no memory from one frame to the next.

#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// Items hover over the floor, above a light in their category's colour. Those in the dark, or above
/// the cutaway, are left out.
void show_loot(const WorldView& view, const Staging& staging, Scene& scene);
void show_grenades(const WorldView& view, const Staging& staging, Scene& scene);
/// Opaque over the whole ball that the simulation says blocks sight, from outside it and from inside. Inside,
/// what is within `clear_metres` of the camera still shows.
void show_smoke(const Smoke& smoke, float tick, Colour colour, float clear_metres, Scene& scene);

}  // namespace shackle::render
