#include "shackle/audio/mixer.hpp"

#include "shackle/audio/music_stream.hpp"
#include "shackle/audio/voices.hpp"

namespace shackle::audio {

struct Mixer::Playback {
  explicit Playback(const Catalogue<Sound>& sounds) : voices(sounds) {}

  Voices voices;
  MusicStream music;
};

Mixer::Mixer(Library library, Device device) : library_(std::move(library)), device_(std::move(device)) {
  if (device_) playback_ = std::make_unique<Playback>(library_.sounds);
  set_volumes({});
}

Mixer::~Mixer() = default;

void Mixer::set_volumes(const Volumes& volumes) {
  if (!playback_) return;
  // Squared, so that the middle of a slider sounds about half as loud.
  alListenerf(AL_GAIN, square(volumes.master));
  playback_->voices.set_volume(square(volumes.effects));
  playback_->music.set_volume(square(volumes.music));
}

void Mixer::set_listener(const Listener& listener) {
  if (playback_) playback_->voices.set_listener(listener);
}

void Mixer::play(Cue cue) { play(library_.sounds.find(name_of(cue))); }

void Mixer::play(SoundId sound, const Playing& how) {
  if (playback_ && sound) playback_->voices.play(sound, how);
}

void Mixer::sustain(SoundId sound, const Playing& how) {
  if (playback_ && sound) playback_->voices.sustain(sound, how);
}

void Mixer::play_music(std::string_view song) {
  const Id<Song> id = library_.songs.find(song);
  if (playback_) playback_->music.change_to(id ? &library_.songs[id] : nullptr);
}

void Mixer::set_danger(float danger) {
  if (playback_) playback_->music.set_danger(std::clamp(danger, 0.0F, 1.0F));
}

void Mixer::update(float seconds) {
  if (!playback_) return;
  playback_->voices.update(seconds);
  playback_->music.update(seconds);
}

std::size_t Mixer::busy_voices() const { return playback_ ? playback_->voices.busy() : 0; }

}  // namespace shackle::audio
