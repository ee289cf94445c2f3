#pragma once

// Owners of OpenAL's objects, for this module's own use. A device is open for as long as they live.

#include <algorithm>
#include <span>
#include <vector>

#include <AL/al.h>

#include "shackle/audio/synth.hpp"

namespace shackle::audio {

class Buffer {
 public:
  Buffer() { alGenBuffers(1, &name_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { alDeleteBuffers(1, &name_); }

  ALuint name() const { return name_; }

  void fill(std::span<const float> samples, ALenum format) const {
    std::vector<ALshort> words(samples.size());
    std::ranges::transform(samples, words.begin(), [](float sample) {
      return static_cast<ALshort>(std::clamp(sample, -1.0F, 1.0F) * 32767);
    });
    alBufferData(name_, format, words.data(), static_cast<ALsizei>(words.size() * sizeof(ALshort)),
                 sample_rate);
  }

 private:
  ALuint name_ = 0;
};

/// Destroy it before any buffer that it plays.
class Source {
 public:
  Source() { alGenSources(1, &name_); }
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() { alDeleteSources(1, &name_); }

  ALuint name() const { return name_; }

  ALint get(ALenum property) const {
    ALint value = 0;
    alGetSourcei(name_, property, &value);
    return value;
  }
  bool playing() const { return get(AL_SOURCE_STATE) == AL_PLAYING; }

 private:
  ALuint name_ = 0;
};

}  // namespace shackle::audio
