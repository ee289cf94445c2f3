#pragma once

#include "shackle/audio/heard.hpp"
#include "shackle/audio/patch.hpp"

namespace shackle::audio {

/// A patch, and how it carries.
struct Sound : Patch {
  float gain = 0.5F;           ///< Its peak when near, where 1 is full scale.
  float pitch_spread = 0.04F;  ///< Each play is up to this fraction sharp or flat.
  int takes = 1;               ///< Versions with different noise, so that repeats do not sound mechanical.
  float near_metres = 3;       ///< It is at full level this close, and halves with each doubling beyond.
  float range_metres = 40;     ///< It has faded to nothing here.
  Mark mark = Mark::none;

  float gain_at(float metres) const {
    const float fade = fraction_between(range_metres, range_metres / 2, metres);
    return gain * fade * near_metres / std::max(metres, near_metres);
  }

  void prepare(Complaints& complaints) const {
    Patch::prepare(complaints);
    if (range_metres <= near_metres) complaints.add("range_metres", "expected more than near_metres");
  }
  static void fields(auto& field) {
    Patch::fields(field);
    field("gain", &Sound::gain, {0, 1});
    field("pitch_spread", &Sound::pitch_spread, {0, 0.5});
    field("takes", &Sound::takes, {1, 8});
    field("near_metres", &Sound::near_metres, {0.1, 500});
    field("range_metres", &Sound::range_metres, {1, 5000});
    field("mark", &Sound::mark);
  }
};

using SoundId = Id<Sound>;

}  // namespace shackle::audio
