#include "shackle/replication/printable.hpp"

#include <algorithm>
#include <array>

#include "shackle/core/utf8.hpp"

namespace shackle {
namespace {

struct CharacterRange {
  char32_t first = 0;
  char32_t last = 0;
};

constexpr std::array<CharacterRange, 9> unprintable{{
    {0x00, 0x1F},                                    // Controls.
    {0x7F, 0x9F},                                    // More controls, which terminals also obey.
    {0x061C, 0x061C},                                // The Arabic direction mark.
    {0x200B, 0x200B},                                // A space of no width.
    {0x200E, 0x200F},                                // Direction marks.
    {0x2028, 0x202E},                                // Line breaks and direction overrides.
    {0x2060, 0x206F},                                // Invisible operators and direction isolates.
    {0xFEFF, 0xFEFF},                                // The byte order mark.
    {replacement_character, replacement_character},  // What malformed bytes decode to.
}};

}  // namespace

std::string printable(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    const auto holds_it = [&](CharacterRange range) {
      return character >= range.first && character <= range.last;
    };
    if (std::ranges::none_of(unprintable, holds_it)) kept += before.substr(0, before.size() - text.size());
  }
  return kept;
}

}  // namespace shackle
