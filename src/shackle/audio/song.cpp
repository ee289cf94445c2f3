#include "shackle/audio/song.hpp"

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

}  // namespace

void Part::prepare(Complaints& complaints) {
  score.clear();
  words = 0;
  for (std::string_view rest = notes; !rest.empty();) {
    std::string_view word = take_until(rest, " \t\r\n|");
    if (word.empty()) continue;
    if (word == "X" || word == "x") {
      score.push_back({words, 0, word == "X" ? 1 : soft_stroke_gain});
    } else if (word != ".") {
      while (!word.empty()) {
        const std::string_view note = take_until(word, "+");
        if (const std::optional<int> semitones = semitones_above_a4(note)) {
          score.push_back({words, *semitones, 1});
        } else {
          complaints.add("notes", fmt::format("expected a note such as F#3, or X, x or '.', not '{}'", note));
        }
      }
    }
    ++words;
  }
  if (words == 0) complaints.add("notes", "expected at least one note or rest");
  if (danger.x > danger.y) complaints.add("danger", "expected [lowest, highest]");
}

}  // namespace shackle::audio
