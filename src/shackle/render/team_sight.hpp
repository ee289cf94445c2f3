#pragma once

#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// What the watched team sees, for a scene whose camera and cutaway are set. None if the rules have no
/// darkness, or nobody on the ground is watched.
std::optional<Darkness> darkness_of(const WorldView& view, const SightLook& look, const Scene& scene,
                                    double clock_seconds);

}  // namespace shackle::render
