#pragma once

#include "shackle/audio/mixer.hpp"
#include "shackle/audio/sound_bank.hpp"
#include "shackle/core/random.hpp"

namespace shackle::audio {

/// The effects that are sounding, each on one of a fixed set of sources. The catalogue outlives it.
class Voices {
 public:
  explicit Voices(const Catalogue<Sound>& sounds);

  void set_volume(float volume) { volume_ = volume; }
  void set_listener(const Listener& listener);
  void play(SoundId sound, const Playing& how);
  void sustain(SoundId sound, const Playing& how);
  void update(float seconds);
  std::size_t busy() const;

 private:
  struct Voice {
    Source source;
    SoundId sound;  ///< None when free.
    Playing how;
    float seconds = 0;  ///< Its length.
    float age = 0;      ///< Negative while it is still on its way through the air.
    bool looping = false;
    bool sustained = false;  ///< Since the last update.
    float fade = 1;
  };

  float metres_to(const Playing& how) const;
  float gain_of(SoundId sound, const Playing& how) const;
  float importance(const Voice& voice) const;
  /// Null if every voice is more important.
  Voice* claim(SoundId sound, const Playing& how, bool looping);
  void place(const Voice& voice) const;

  const Catalogue<Sound>& sounds_;
  SoundBank bank_;
  std::array<Voice, Mixer::max_voices> voices_;
  Listener listener_;
  float volume_ = 1;
  Random random_;
};

}  // namespace shackle::audio
