#pragma once

#include <cstddef>
#include <string_view>

namespace shackle {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character from text that is not empty. A malformed byte gives the replacement character.
char32_t take_character(std::string_view& text);
/// The byte at which the character before or after `offset` starts, stopping at the ends.
std::size_t previous_character(std::string_view text, std::size_t offset);
std::size_t next_character(std::string_view text, std::size_t offset);

}  // namespace shackle
