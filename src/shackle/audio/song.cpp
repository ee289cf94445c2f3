#include "shackle/audio/song.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shackle::audio {
namespace {

constexpr float soft_stroke_gain = 0.45F;

/// Takes the text up to the next separator off the front.
std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::string_view taken = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

std::optional<int> semitones_above_a4(std::string_view note) {
  constexpr std::string_view octave_from_c = "C.D.EF.G.A.B";
  constexpr int a4_above_c0 = 57;
  if (note.size() < 2 || note.size() > 3 || note.front() == '.') return std::nullopt;
  const std::size_t letter = octave_from_c.find(note.front());
  const int octave = note.back() - '0';
  if (letter == std::string_view::npos || octave < 0 || octave > 8) return std::nullopt;
  const int natural = octave * 12 + static_cast<int>(letter) - a4_above_c0;
  if (note.size() == 2) return natural;
  if (note[1] == '#') return natural + 1;
  if (note[1] == 'b') return natural - 1;
  return std::nullopt;
}

Part::Line read_line(std::string_view notes, const std::string& key, Complaints& complaints) {
  Part::Line line;
  while (!notes.empty()) {
    std::string_view word = take_until(notes, " \t\r\n|");
    if (word.empty()) continue;
    if (word == "X" || word == "x") {
      line.score.push_back({line.words, 0, word == "X" ? 1 : soft_stroke_gain});
    } else if (word != ".") {
      while (!word.empty()) {
        const std::string_view note = take_until(word, "+");
        if (const std::optional<int> semitones = semitones_above_a4(note)) {
          line.score.push_back({line.words, *semitones, 1});
        } else {
          complaints.add(key, fmt::format("expected a note such as F#3, or X, x or '.', not '{}'", note));
        }
      }
    }
    ++line.words;
  }
  if (line.words == 0) complaints.add(key, "expected at least one note or rest");
  return line;
}

}  // namespace

const Part::Line& Part::line_in(std::string_view section) const {
  const Id<std::string> own = sections.find(section);
  return own ? variations[own.index()] : usual;
}

void Part::prepare(Complaints& complaints) {
  usual = read_line(notes, "notes", complaints);
  variations.clear();
  for (const Id<std::string> id : sections.ids())
    variations.push_back(read_line(sections[id], "sections." + sections.name(id), complaints));
  if (danger.x > danger.y) complaints.add("danger", "expected [lowest, highest]");
}

float Song::seconds() const {
  int steps = 0;
  for (const Part& part : parts) steps = std::max(steps, part.usual.words * part.steps_per_word);
  if (!form.empty()) steps = static_cast<int>(form.size()) * steps_per_section;
  return static_cast<float>(steps) * step_seconds();
}

void Song::prepare(Complaints& complaints) const {
  for (const Id<Part> id : parts.ids()) {
    for (const std::string& section : parts[id].sections.names()) {
      if (std::ranges::find(form, section) != form.end()) continue;
      complaints.add(fmt::format("parts.{}.sections.{}", parts.name(id), section),
                     "expected a section that the song's form lists");
    }
  }
}

}  // namespace shackle::audio
