#pragma once

#include <span>
#include <vector>

#include "shackle/audio/patch.hpp"

namespace shackle::audio {

inline constexpr int sample_rate = 44100;

/// One channel, where 1 is full scale.
using Samples = std::vector<float>;

constexpr std::size_t samples_in(float seconds) { return static_cast<std::size_t>(seconds * sample_rate); }

/// A patch's sound, with a peak of 1. `take` seeds its noise, and `pitch` scales its oscillators.
Samples synthesise(const Patch& patch, int take = 0, float pitch = 1);

/// Takes away what is above a frequency, as air and walls do.
void dull(std::span<float> samples, float cutoff_hertz);

}  // namespace shackle::audio
