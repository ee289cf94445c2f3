#pragma once

#include "shackle/audio/earshot.hpp"

namespace shackle::audio {

/// Plays what a figure did between two frames: steps, landings, reloads, blows. These follow from the pose,
/// so they need no events and keep time with the drawing.
void play_figure(const Earshot& earshot, ActorId actor, const Figure& before, const Figure& now);

}  // namespace shackle::audio
