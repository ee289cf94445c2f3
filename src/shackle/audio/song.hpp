#pragma once

#include <string>
#include <vector>

#include "shackle/audio/patch.hpp"

namespace shackle::audio {

/// One line of a song. It plays while the danger is within its span, so a song thickens as danger rises.
struct Part {
  Patch instrument;  ///< As it sounds on A4, 440 Hz. Other notes scale its oscillators.
  /// Words that each last `steps_per_word`, repeated for ever: a note ("D3", "F#4", "Bb2"), a chord
  /// ("D3+F3+A3"), a stroke at the instrument's own pitch ("X", or "x" for a softer one) or a rest (".").
  /// A "|" marks a bar for the reader and takes no time.
  std::string notes;
  Catalogue<std::string> sections;  ///< Other notes, for the sections of the song that it names.
  int steps_per_word = 1;
  Vec2 danger{0, 1};
  float gain = 0.2F;
  float pan = 0;  ///< From -1, left, to 1.

  struct Note {
    int word = 0;
    int semitones = 0;  ///< Above A4.
    float gain = 1;
  };
  struct Line {
    std::vector<Note> score;
    int words = 0;
  };
  Line usual;                    ///< From `notes`.
  std::vector<Line> variations;  ///< From `sections`.

  const Line& line_in(std::string_view section) const;

  void prepare(Complaints& complaints);
  static void fields(auto& field) {
    field("instrument", &Part::instrument, required());
    field("notes", &Part::notes, required(at_most(8192)));
    field("sections", &Part::sections, at_most(8192));
    field("steps_per_word", &Part::steps_per_word, {1, 256});
    field("danger", &Part::danger, {0, 1});
    field("gain", &Part::gain, {0, 1});
    field("pan", &Part::pan, {-1, 1});
  }
};

struct Song {
  float beats_per_minute = 100;
  int steps_per_beat = 4;
  float swell_seconds = 1;  ///< How long a part takes to come in.
  float ebb_seconds = 5;    ///< And to leave. Too short, and the music flaps with every stray shot.
  /// The names of its sections, in the order that they are played. Each starts every line afresh. With none,
  /// the lines just repeat.
  std::vector<std::string> form;
  int steps_per_section = 128;
  Catalogue<Part> parts;

  float step_seconds() const { return 60 / (beats_per_minute * static_cast<float>(steps_per_beat)); }
  /// Once through its form, or else through its longest line.
  float seconds() const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("beats_per_minute", &Song::beats_per_minute, {30, 300});
    field("steps_per_beat", &Song::steps_per_beat, {1, 12});
    field("swell_seconds", &Song::swell_seconds, {0.01, 30});
    field("ebb_seconds", &Song::ebb_seconds, {0.01, 30});
    field("form", &Song::form, at_most(64));
    field("steps_per_section", &Song::steps_per_section, {1, 4096});
    field("parts", &Song::parts, required(at_most(16)));
  }
};

}  // namespace shackle::audio
