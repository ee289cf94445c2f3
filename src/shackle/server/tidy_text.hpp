#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace shackle {

/// A player's words, made fit to show to others: `printable`, in Unicode's composed form, with single plain
/// spaces and none at the ends, and cut between characters. Empty if nothing in it would show.
std::string tidy_text(std::string_view text, std::size_t longest_bytes);

/// Equal for texts that differ only in case, normal form, spaces or characters that do not show.
std::string likeness_of(std::string_view text);

}  // namespace shackle
