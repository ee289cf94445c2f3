#pragma once

#include <cmath>

#include <gtest/gtest.h>

#include "shackle/audio/mixer.hpp"
#include "shackle/audio/synth.hpp"
#include "support/results.hpp"

namespace shackle::audio {

inline Library game_library() { return test::must(load_library(test::must(DataFolders::locate()))); }

inline float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

/// The root of the mean square.
inline float level_of(std::span<const float> samples) {
  float sum = 0;
  for (const float sample : samples) sum += square(sample);
  return std::sqrt(sum / static_cast<float>(samples.size()));
}

/// The frequency of a pure tone; for anything else, a mean of its frequencies that leans high.
inline float brightness_hertz(std::span<const float> samples) {
  Samples slopes;
  for (std::size_t index = 1; index < samples.size(); ++index)
    slopes.push_back(samples[index] - samples[index - 1]);
  return level_of(slopes) / level_of(samples) * sample_rate / 6.2832F;
}

struct Recording {
  Samples left;
  Samples right;

  float peak() const { return std::max(peak_of(left), peak_of(right)); }
  float level() const { return std::hypot(level_of(left), level_of(right)); }
};

inline constexpr float frame_seconds = 0.02F;

/// Runs a loopback mixer, calling `each_frame` before each update.
inline Recording record(Mixer& mixer, float seconds, const std::function<void()>& each_frame = [] {}) {
  Recording recording;
  Samples stereo(2 * samples_in(frame_seconds));
  while (recording.left.size() < samples_in(seconds)) {
    each_frame();
    mixer.update(frame_seconds);
    mixer.device().render(stereo);
    for (std::size_t index = 0; index < stereo.size(); index += 2) {
      recording.left.push_back(stereo[index]);
      recording.right.push_back(stereo[index + 1]);
    }
  }
  return recording;
}

}  // namespace shackle::audio
