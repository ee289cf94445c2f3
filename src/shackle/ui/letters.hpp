#pragma once

#include <string_view>

#include "shackle/core/fixed_vector.hpp"
#include "shackle/ui/text.hpp"

namespace shackle::ui {

/// Stands for any character that the fonts lack.
inline constexpr char32_t placeholder_character = U'□';

/// A character with its combining accents, as a style sets it. Lengths are units.
struct Letter {
  /// Any more are left out, so that a name cannot tower over the lines around it.
  static constexpr std::size_t most_accents = 3;

  struct Accent {
    char32_t character = 0;
    Vec2 offset{0};  ///< Of its pen from the letter's.
  };

  char32_t character = 0;
  FixedVector<Accent, most_accents> accents{};
  float indent = 0;  ///< Centres a narrow digit in its tabular cell.
  float advance = 0;
  float kerning = 0;  ///< Adds to the advance if the next letter stays on the same line.
};

/// Removes the first letter from text that is not empty.
Letter take_letter(Fonts& fonts, std::string_view& text, const TextStyle& style);

}  // namespace shackle::ui
