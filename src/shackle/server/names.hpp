#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shackle {

/// A name that is fit to show and to log: `tidy_text` that is not empty, and is numbered if it has the
/// likeness of one that is `taken`.
std::string tidy_name(std::string_view wanted, std::span<const std::string> taken);

/// The people's names, as far as they fit, with bots' names for empty ones and for the remaining seats. No
/// bot's has the likeness of any other, nor of a person's that did not fit.
std::vector<std::string> name_seats(std::span<const std::string> people, std::size_t seats,
                                    std::uint64_t seed);

}  // namespace shackle
