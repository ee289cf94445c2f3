#pragma once

#include <deque>

#include "shackle/audio/openal.hpp"
#include "shackle/audio/sound.hpp"

namespace shackle::audio {

/// How much of a sound's top has been lost on its way. Browsers' OpenAL has no filters, so each is a buffer.
enum class Tone : std::uint8_t { clear, dulled, distant };

/// The buffers of every sound. The catalogue outlives it.
class SoundBank {
 public:
  struct Take {
    std::array<Buffer, 3> tones;
    float seconds = 0;

    ALuint buffer(Tone tone) const { return tones[static_cast<std::size_t>(tone)].name(); }
  };

  explicit SoundBank(const Catalogue<Sound>& sounds) : sounds_(sounds), takes_(sounds.size()) {}

  /// At least one, which is synthesised now if `warm` has yet to reach it.
  const std::deque<Take>& takes(SoundId sound);
  /// Synthesises one more take, if any is left: a frame's worth, so that neither start-up nor a first shot
  /// waits.
  void warm();

 private:
  void add_take(SoundId sound);

  const Catalogue<Sound>& sounds_;
  std::vector<std::deque<Take>> takes_;
  std::size_t warmed_ = 0;
};

}  // namespace shackle::audio
