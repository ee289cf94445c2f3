#include "shackle/audio/sound_bank.hpp"

namespace shackle::audio {

const std::deque<SoundBank::Take>& SoundBank::takes(SoundId sound) {
  if (takes_[sound.index()].empty()) add_take(sound);
  return takes_[sound.index()];
}

void SoundBank::warm() {
  for (; warmed_ < takes_.size(); ++warmed_) {
    if (std::ssize(takes_[warmed_]) < sounds_[SoundId{warmed_}].takes) return add_take(SoundId{warmed_});
  }
}

void SoundBank::add_take(SoundId sound) {
  constexpr std::array cutoffs_hertz{2400.0F, 900.0F};
  std::deque<Take>& made = takes_[sound.index()];
  Samples samples = synthesise(sounds_[sound], static_cast<int>(made.size()));
  Take& take = made.emplace_back();
  take.seconds = static_cast<float>(samples.size()) / sample_rate;
  for (std::size_t tone = 0; tone < take.tones.size(); ++tone) {
    if (tone > 0) dull(samples, cutoffs_hertz[tone - 1]);
    take.tones[tone].fill(samples, AL_FORMAT_MONO16);
  }
}

}  // namespace shackle::audio
