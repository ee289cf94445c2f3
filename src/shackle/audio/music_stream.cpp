#include "shackle/audio/music_stream.hpp"

namespace shackle::audio {

void MusicStream::update(float seconds) {
  constexpr float song_fade_seconds = 0.8F;
  const bool staying = current_ != nullptr && current_ == wanted_;
  fade_ = approach(fade_, staying ? 1.0F : 0.0F, seconds / song_fade_seconds);
  alSourcef(source_.name(), AL_GAIN, fade_ * volume_);
  if (current_ != wanted_ && fade_ == 0) {
    alSourceStop(source_.name());
    alSourcei(source_.name(), AL_BUFFER, 0);
    current_ = wanted_;
    sequencer_.reset();
    if (current_ != nullptr) sequencer_.emplace(*current_, danger_);
  }
  if (sequencer_) top_up(*sequencer_);
}

void MusicStream::top_up(Sequencer& sequencer) {
  for (ALint played = source_.get(AL_BUFFERS_PROCESSED); played > 0; --played) {
    ALuint block = 0;
    alSourceUnqueueBuffers(source_.name(), 1, &block);
  }
  for (auto queued = static_cast<std::size_t>(source_.get(AL_BUFFERS_QUEUED)); queued < block_count;
       ++queued) {
    std::array<float, 2 * block_samples> stereo{};
    sequencer.render(stereo, danger_);
    const Buffer& block = blocks_[next_block_];
    next_block_ = (next_block_ + 1) % block_count;
    block.fill(stereo, AL_FORMAT_STEREO16);
    const ALuint name = block.name();
    alSourceQueueBuffers(source_.name(), 1, &name);
  }
  if (!source_.playing()) alSourcePlay(source_.name());
}

}  // namespace shackle::audio
