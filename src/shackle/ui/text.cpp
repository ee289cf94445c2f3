#include "shackle/ui/text.hpp"

#include "shackle/ui/letters.hpp"

namespace shackle::ui {
namespace {

constexpr std::string_view ellipsis = "…";
/// A box made to a text's measured width must hold that text, whatever the rounding.
constexpr float fit_slack = 0.01F;

/// How many bytes from the start fit in a width.
std::size_t fitting_bytes(Fonts& fonts, std::string_view text, const TextStyle& style, float width) {
  float used = -style.tracking * style.size;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t taken = text.size() - rest.size();
    const Letter letter = take_letter(fonts, rest, style);
    if (used + letter.advance > width + fit_slack) return taken;
    used += letter.advance + letter.kerning;
  }
  return text.size();
}

std::size_t first_letter_bytes(Fonts& fonts, std::string_view text) {
  std::string_view rest = text;
  take_letter(fonts, rest, {});
  return text.size() - rest.size();
}

}  // namespace

float text_width(Fonts& fonts, std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  float width = -style.tracking * style.size;
  while (!text.empty()) {
    const Letter letter = take_letter(fonts, text, style);
    width += letter.advance + letter.kerning;
  }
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
      // Every line takes at least one letter, so the loop ends at any width.
      end = space != std::string_view::npos && space > 0
                ? space
                : std::max(end, first_letter_bytes(fonts, paragraph));
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace shackle::ui
