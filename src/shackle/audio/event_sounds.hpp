#pragma once

#include "shackle/audio/earshot.hpp"

namespace shackle::audio {

/// Plays the frame's events. Returns how dangerous they were to the watched character, from 0 to 1.
float play_events(const Earshot& earshot);

}  // namespace shackle::audio
