#include "shackle/audio/voices.hpp"

namespace shackle::audio {
namespace {

constexpr float speed_of_sound = 343;
/// A shorter delay than this would read as lag, not as distance.
constexpr float least_delay_seconds = 0.06F;
constexpr float dulled_beyond_metres = 45;
constexpr float distant_beyond_metres = 130;
constexpr float muffled_gain = 0.6F;
constexpr float faintest_gain = 0.002F;
constexpr float loop_fade_seconds = 0.4F;

Tone tone_at(float metres, bool muffled) {
  const int losses = int{metres > dulled_beyond_metres} + int{metres > distant_beyond_metres} + int{muffled};
  return static_cast<Tone>(std::min(losses, static_cast<int>(Tone::distant)));
}

}  // namespace

Voices::Voices(const Catalogue<Sound>& sounds) : sounds_(sounds), bank_(sounds) {
  // OpenAL only pans. The falloff is ours, so that a voice's worth is known before it is given one.
  alDistanceModel(AL_NONE);
}

void Voices::set_listener(const Listener& listener) {
  listener_ = listener;
  const Mat3 axes = rotation_of(listener.yaw, listener.pitch);
  const std::array ahead_and_up{-axes[2].x, -axes[2].y, -axes[2].z, axes[1].x, axes[1].y, axes[1].z};
  alListener3f(AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
  alListenerfv(AL_ORIENTATION, ahead_and_up.data());
}

void Voices::play(SoundId sound, const Playing& how) {
  Playing varied = how;
  varied.pitch *= 1 + random_.uniform(-1, 1) * sounds_[sound].pitch_spread;
  Voice* voice = claim(sound, varied, false);
  if (voice == nullptr) return;
  const float delay = metres_to(how) / speed_of_sound;
  if (delay > least_delay_seconds) {
    voice->age = -delay;
  } else {
    alSourcePlay(voice->source.name());
  }
}

void Voices::sustain(SoundId sound, const Playing& how) {
  for (Voice& voice : voices_) {
    if (voice.sound != sound || !voice.looping) continue;
    voice.how = how;
    voice.sustained = true;
    return;
  }
  if (const Voice* voice = claim(sound, how, true)) alSourcePlay(voice->source.name());
}

void Voices::update(float seconds) {
  bank_.warm();
  for (Voice& voice : voices_) {
    if (!voice.sound) continue;
    const bool was_travelling = voice.age < 0;
    voice.age += seconds;
    if (voice.looping) {
      voice.fade = approach(voice.fade, voice.sustained ? 1.0F : 0.0F, seconds / loop_fade_seconds);
      if (voice.fade == 0 && !voice.sustained) alSourceStop(voice.source.name());
      voice.sustained = false;
    }
    place(voice);
    if (voice.age < 0) continue;
    if (was_travelling) {
      alSourcePlay(voice.source.name());
    } else if (!voice.source.playing()) {
      voice.sound = {};
    }
  }
}

std::size_t Voices::busy() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(voices_, [](const Voice& voice) { return static_cast<bool>(voice.sound); }));
}

float Voices::metres_to(const Playing& how) const {
  return how.position ? glm::distance(*how.position, listener_.position) : 0;
}

float Voices::gain_of(SoundId sound, const Playing& how) const {
  return sounds_[sound].gain_at(metres_to(how)) * how.gain * (how.muffled ? muffled_gain : 1);
}

float Voices::importance(const Voice& voice) const {
  if (!voice.sound) return 0;
  if (voice.looping) return 1;
  const float left = fraction_between(voice.seconds, 0, voice.age);
  return gain_of(voice.sound, voice.how) * left * left * left;
}

Voices::Voice* Voices::claim(SoundId sound, const Playing& how, bool looping) {
  const float gain = gain_of(sound, how);
  if (gain < faintest_gain) return nullptr;
  Voice& voice = *std::ranges::min_element(voices_, {}, [&](const Voice& busy) { return importance(busy); });
  if (importance(voice) > gain) return nullptr;

  const auto& takes = bank_.takes(sound);
  const SoundBank::Take& take = takes[random_.below(takes.size())];
  voice.sound = sound;
  voice.how = how;
  voice.seconds = take.seconds;
  voice.age = 0;
  voice.looping = voice.sustained = looping;
  voice.fade = looping ? 0 : 1;
  // A loop keeps its buffer wherever it goes, and filtering would put a click in its seam.
  const Tone tone = looping ? Tone::clear : tone_at(metres_to(how), how.muffled);
  alSourceStop(voice.source.name());
  alSourcei(voice.source.name(), AL_BUFFER, static_cast<ALint>(take.buffer(tone)));
  alSourcei(voice.source.name(), AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
  place(voice);
  return &voice;
}

void Voices::place(const Voice& voice) const {
  const ALuint source = voice.source.name();
  const Vec3 position = voice.how.position.value_or(Vec3{0});
  alSourcei(source, AL_SOURCE_RELATIVE, voice.how.position ? AL_FALSE : AL_TRUE);
  alSource3f(source, AL_POSITION, position.x, position.y, position.z);
  alSourcef(source, AL_GAIN, gain_of(voice.sound, voice.how) * voice.fade * volume_);
  alSourcef(source, AL_PITCH, voice.how.pitch);
}

}  // namespace shackle::audio
