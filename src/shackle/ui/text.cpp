#include "shackle/ui/text.hpp"

#include "shackle/core/utf8.hpp"

namespace shackle::ui {
namespace {

constexpr std::string_view ellipsis = "…";
/// A box made to a text's measured width must hold that text, whatever the rounding.
constexpr float fit_slack = 0.01F;

/// Covers ASCII and Latin-1, where the two cases lie a fixed distance apart.
char32_t capital_of(char32_t character) {
  const bool small = (character >= U'a' && character <= U'z') ||
                     (character >= U'à' && character <= U'þ' && character != U'÷');
  return small ? character - (U'a' - U'A') : character;
}

/// How many bytes from the start fit in a width.
std::size_t fitting_bytes(Fonts& fonts, std::string_view text, const TextStyle& style, float width) {
  float used = -style.tracking * style.size;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t taken = text.size() - rest.size();
    used += take_letter(fonts, rest, style).advance;
    if (used > width + fit_slack) return taken;
  }
  return text.size();
}

}  // namespace

Letter take_letter(Fonts& fonts, std::string_view& text, const TextStyle& style) {
  char32_t character = std::max(take_character(text), U' ');
  if (style.capitals) character = capital_of(character);
  const float own = fonts.advance(style.weight, character);
  const bool in_cell = style.tabular && character >= U'0' && character <= U'9';
  const float cell = in_cell ? fonts.advance(style.weight, U'0') : own;
  return {character, (cell - own) / 2 * style.size, (cell + style.tracking) * style.size};
}

float text_width(Fonts& fonts, std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  float width = -style.tracking * style.size;
  while (!text.empty()) width += take_letter(fonts, text, style).advance;
  return width;
}

std::string elided(Fonts& fonts, std::string_view text, const TextStyle& style, float width) {
  if (fitting_bytes(fonts, text, style, width) == text.size()) return std::string{text};
  const float room = width - text_width(fonts, ellipsis, style) - style.tracking * style.size;
  if (room < 0) return {};
  std::string_view kept = text.substr(0, fitting_bytes(fonts, text, style, room));
  while (kept.ends_with(' ')) kept.remove_suffix(1);
  return std::string{kept}.append(ellipsis);
}

std::vector<std::string_view> wrapped(Fonts& fonts, std::string_view text, const TextStyle& style,
                                      float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t end = fitting_bytes(fonts, paragraph, style, width);
    if (end < paragraph.size()) {
      const std::size_t space = paragraph.rfind(' ', end);
      // Every line takes at least one character, so the loop ends at any width.
      end =
          space != std::string_view::npos && space > 0 ? space : std::max(end, next_character(paragraph, 0));
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace shackle::ui
