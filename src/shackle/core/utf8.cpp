#include "shackle/core/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace shackle {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacement_character;

  char32_t character = lead & (0x7FU >> length);
  for (int index = 1; index < length; ++index) {
    if (text.empty() || !continues_character(text.front())) return replacement_character;
    character = (character << 6) | (static_cast<unsigned char>(text.front()) & 0x3FU);
    text.remove_prefix(1);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  const bool overlong = character < least_of_length[static_cast<std::size_t>(length)];
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  return overlong || surrogate || character > 0x10FFFF ? replacement_character : character;
}

std::size_t previous_character(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  if (offset > 0) --offset;
  while (offset > 0 && continues_character(text[offset])) --offset;
  return offset;
}

std::size_t next_character(std::string_view text, std::size_t offset) {
  ++offset;
  while (offset < text.size() && continues_character(text[offset])) ++offset;
  return std::min(offset, text.size());
}

}  // namespace shackle
