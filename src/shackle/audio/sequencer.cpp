#include "shackle/audio/sequencer.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::audio {
namespace {

float level_wanted(const Part& part, float danger) {
  return danger >= part.danger.x && danger <= part.danger.y ? 1.0F : 0.0F;
}

}  // namespace

Sequencer::Sequencer(const Song& song, float danger) : song_(song), step_seconds_(song.step_seconds()) {
  for (const Part& part : song.parts) levels_.push_back(level_wanted(part, danger));
}

void Sequencer::render(std::span<float> stereo, float danger) {
  std::ranges::fill(stereo, 0.0F);
  for (std::span<float> out = stereo; out.size() >= 2;) {
    if (samples_left_in_step_ == 0) begin_step(danger);
    const std::size_t count = std::min(samples_left_in_step_, out.size() / 2);
    for (Ringing& note : ringing_) {
      const std::size_t taken = std::min(count, note.rest.size());
      for (std::size_t index = 0; index < taken; ++index) {
        out[2 * index] += note.rest[index] * note.gains.x;
        out[2 * index + 1] += note.rest[index] * note.gains.y;
      }
      note.rest = note.rest.subspan(taken);
    }
    samples_left_in_step_ -= count;
    out = out.subspan(2 * count);
  }
  // Leaves quiet samples as they are, and bends loud ones under full scale.
  for (float& sample : stereo) sample /= std::sqrt(1 + square(sample));
}

void Sequencer::begin_step(float danger) {
  std::erase_if(ringing_, [](const Ringing& note) { return note.rest.empty(); });
  std::int64_t step = step_;
  std::string_view section;
  if (!song_.form.empty()) {
    section = song_.form[static_cast<std::size_t>(step_ / song_.steps_per_section % std::ssize(song_.form))];
    step %= song_.steps_per_section;
  }
  for (const Id<Part> id : song_.parts.ids()) {
    const Part& part = song_.parts[id];
    float& level = levels_[id.index()];
    const float wanted = level_wanted(part, danger);
    level =
        approach(level, wanted, step_seconds_ / (wanted > level ? song_.swell_seconds : song_.ebb_seconds));
    if (level == 0 || step % part.steps_per_word != 0) continue;
    const Part::Line& line = part.line_in(section);
    for (const Part::Note& note : line.score) {
      if (note.word == step / part.steps_per_word % line.words) strike(id, note);
    }
  }
  ++step_;
  samples_left_in_step_ = samples_in(step_seconds_);
}

void Sequencer::strike(Id<Part> part_id, const Part::Note& note) {
  if (ringing_.size() == max_ringing_notes) return;
  const Part& part = song_.parts[part_id];
  Samples& samples = notes_[{part_id, note.semitones}];
  if (samples.empty())
    samples = synthesise(part.instrument, 0, std::exp2(static_cast<float>(note.semitones) / 12));
  const Vec2 sides{std::sqrt(1 - part.pan), std::sqrt(1 + part.pan)};
  ringing_.push_back({samples, sides * (part.gain * note.gain * levels_[part_id.index()])});
}

}  // namespace shackle::audio
