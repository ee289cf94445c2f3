#pragma once

#include <map>

#include "shackle/audio/song.hpp"
#include "shackle/audio/synth.hpp"

namespace shackle::audio {

/// Plays a song for ever, into samples. The song outlives it.
class Sequencer {
 public:
  /// A note that would be one more than this is left out.
  static constexpr std::size_t max_ringing_notes = 64;

  Sequencer(const Song& song, float danger);

  /// Fills the next pairs of left and right samples, each within (-1, 1).
  void render(std::span<float> stereo, float danger);

 private:
  struct Ringing {
    std::span<const float> rest;
    Vec2 gains{0};  ///< Left and right.
  };

  void begin_step(float danger);
  void strike(Id<Part> part_id, const Part::Note& note);

  const Song& song_;
  float step_seconds_;
  std::int64_t step_ = 0;
  std::size_t samples_left_in_step_ = 0;
  std::vector<float> levels_;  ///< How far each part has come in.
  std::map<std::pair<Id<Part>, int>, Samples> notes_;
  std::vector<Ringing> ringing_;
};

}  // namespace shackle::audio
