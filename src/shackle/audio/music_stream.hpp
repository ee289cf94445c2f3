#pragma once

#include <optional>

#include "shackle/audio/openal.hpp"
#include "shackle/audio/sequencer.hpp"

namespace shackle::audio {

/// Keeps a source fed from a sequencer. It is topped up each frame, so it needs no thread.
class MusicStream {
 public:
  void set_volume(float volume) { volume_ = volume; }
  void set_danger(float danger) { danger_ = danger; }
  /// Null for silence. The song outlives this.
  void change_to(const Song* song) { wanted_ = song; }
  void update(float seconds);

 private:
  /// Together 0.75 s. Less, and a slow frame leaves a gap; more, and the music answers danger late.
  static constexpr std::size_t block_count = 8;
  static constexpr std::size_t block_samples = 4096;

  void top_up(Sequencer& sequencer);

  std::array<Buffer, block_count> blocks_;
  Source source_;
  std::size_t next_block_ = 0;
  std::optional<Sequencer> sequencer_;
  const Song* current_ = nullptr;
  const Song* wanted_ = nullptr;
  float fade_ = 0;
  float volume_ = 1;
  float danger_ = 0;
};

}  // namespace shackle::audio
