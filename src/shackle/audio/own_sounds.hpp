#pragma once

#include "shackle/audio/earshot.hpp"

namespace shackle::audio {

/// Plays what only the watched character knows of, from its state on the frame before and on this one.
void play_own(const Earshot& earshot, const Character& before, const Character& now);

}  // namespace shackle::audio
