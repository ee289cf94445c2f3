#pragma once

#include <string>

#include "shackle/audio/mixer.hpp"
#include "shackle/audio/synth.hpp"

namespace shackle::audio {

/// What anything quieter reads as, so that silence is a number.
inline constexpr float silence_decibels = -120;

/// Against full scale.
float decibels(float amplitude);

/// The figures of a stretch of stereo. Levels are roots of mean squares, in decibels against full scale.
struct Reading {
  float seconds = 0;
  float level = silence_decibels;
  float loudest = silence_decibels;  ///< The level of its loudest tenth of a second.
  float peak = silence_decibels;
  float left = silence_decibels;
  float right = silence_decibels;
  float offset = 0;         ///< The mean sample, of whichever side has it further from 0.
  std::size_t clipped = 0;  ///< Samples beyond full scale.
};

/// Of pairs of left and right samples.
Reading measure(std::span<const float> stereo);

/// The bytes of a 16-bit WAV file. A sample beyond full scale is clipped, as a sound card would.
std::string as_wav(std::span<const float> stereo);

/// Ends a frame: updates a mixer that has a loopback device, and appends what it then plays.
void record_frame(Mixer& mixer, float seconds, Samples& stereo);

}  // namespace shackle::audio
