#include "shackle/ui/letters.hpp"

#include <algorithm>

#include "shackle/core/utf8.hpp"
#include "shackle/ui/capitals.hpp"
#include "shackle/ui/typeface.hpp"

namespace shackle::ui {
namespace {

/// Between an accent and what it stands on, as a fraction of the size.
constexpr float accent_gap = 0.06F;

bool is_accent(char32_t character) {
  return (character >= 0x300 && character <= 0x36F) || (character >= 0x483 && character <= 0x487);
}

/// Soft hyphens, joiners and variation selectors change a neighbour, and have no shape of their own.
bool is_shapeless(char32_t character) {
  return character == 0xAD || character == 0x34F || (character >= 0x200B && character <= 0x200F) ||
         (character >= 0xFE00 && character <= 0xFE0F);
}

bool is_figure(char32_t character) { return character >= U'0' && character <= U'9'; }

/// The character that is drawn for one of the text.
char32_t drawn_for(Typeface& face, char32_t character, const TextStyle& style) {
  if (character <= U' ') return U' ';
  if (style.capitals) character = capital_of(character);
  // Inter keeps variants of its letters there, with which one name could pass for another.
  const bool is_private = character >= 0xE000 && character <= 0xF8FF;
  const bool stray = is_accent(character) || is_shapeless(character);
  return is_private || stray || face.metrics(character).index == 0 ? placeholder_character : character;
}

/// Centres an accent on a letter and clear of `ink`, which grows to hold it. The font's anchors would be no
/// help, because stb_truetype does not read them.
void add_accent(Typeface& face, char32_t character, float size, Letter& letter, Rect& ink) {
  const Rect own = face.metrics(character).ink;
  if (own.empty() || letter.accents.size() == Letter::most_accents) return;
  const bool above = own.bottom() < -face.small_height();
  if (above && letter.accents.empty()) {
    // The accent takes the place of the dot.
    if (letter.character == U'i' || letter.character == U'і') letter.character = U'ı';
    if (letter.character == U'j') letter.character = U'ȷ';
    ink = face.metrics(letter.character).ink;
  }
  float drop = 0;
  if (above) drop = std::min(0.0F, ink.y - accent_gap - own.bottom());
  if (own.y > 0) drop = std::max(0.0F, ink.bottom() + accent_gap - own.y);
  const Vec2 middle = face.metrics(letter.character).ink.centre();
  const float across = middle.x + face.slant() * (middle.y - own.centre().y - drop) - own.centre().x;
  letter.accents.push_back({character, Vec2{across, drop} * size});

  const float bottom = std::max(ink.bottom(), own.bottom() + drop);
  ink.y = std::min(ink.y, own.y + drop);
  ink.height = bottom - ink.y;
}

}  // namespace

Letter take_letter(Fonts& fonts, std::string_view& text, const TextStyle& style) {
  Typeface& face = fonts.face(style.weight);
  Letter letter{.character = drawn_for(face, take_character(text), style)};
  Rect ink = face.metrics(letter.character).ink;
  char32_t next = 0;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t character = take_character(rest);
    if (is_shapeless(character)) continue;
    if (!is_accent(character)) {
      next = drawn_for(face, character, style);
      break;
    }
    add_accent(face, character, style.size, letter, ink);
  }

  const Typeface::Metrics own = face.metrics(letter.character);
  const bool in_cell = style.tabular && is_figure(letter.character);
  const float cell = in_cell ? face.metrics(U'0').advance : own.advance;
  letter.indent = (cell - own.advance) / 2 * style.size;
  letter.advance = (cell + style.tracking) * style.size;
  // An ellipsis is added to text that has been measured without it.
  if (next != 0 && next != U'…' && !in_cell && !(style.tabular && is_figure(next)))
    letter.kerning = face.kerning(own.index, face.metrics(next).index) * style.size;
  return letter;
}

}  // namespace shackle::ui
