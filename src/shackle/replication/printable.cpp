#include "shackle/replication/printable.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace shackle {
namespace {

struct CharacterRange {
  char32_t first = 0;
  char32_t last = 0;
};

constexpr std::array<CharacterRange, 10> unprintable{{
    {0x00, 0x1F},          // Controls.
    {0x7F, 0x9F},          // More controls, which terminals also obey.
    {0x061C, 0x061C},      // The Arabic direction mark.
    {0x200B, 0x200B},      // A space of no width.
    {0x200E, 0x200F},      // Direction marks.
    {0x2028, 0x202E},      // Line breaks and direction overrides.
    {0x2060, 0x206F},      // Invisible operators and direction isolates.
    {0xD800, 0xDFFF},      // Surrogates.
    {0xFEFF, 0xFEFF},      // The byte order mark.
    {0x110000, 0x1FFFFF},  // Past Unicode.
}};

/// The bytes in the first character, or 0 if it is malformed or unprintable.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto ones = static_cast<std::size_t>(std::countl_one(lead));
  const std::size_t length = std::max<std::size_t>(ones, 1);
  if (ones == 1 || length > 4 || length > text.size()) return 0;

  char32_t character = lead & (0x7FU >> ones);
  for (const char next : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if (std::countl_one(byte) != 1) return 0;
    character = (character << 6) | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  const auto holds_it = [&](CharacterRange range) {
    return character >= range.first && character <= range.last;
  };
  return character < least_of_length[length] || std::ranges::any_of(unprintable, holds_it) ? 0 : length;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    kept += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return kept;
}

}  // namespace shackle
