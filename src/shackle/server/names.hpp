#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shackle {

/// A name that is fit to show and to log: trimmed, not empty, no longer than `longest_name_bytes`,
/// `printable`, and numbered if it is among those `taken`.
std::string tidy_name(std::string_view wanted, std::span<const std::string> taken);

/// The people's names, as far as they fit, and then bots' names. No bot's is the same as any other.
std::vector<std::string> name_seats(std::span<const std::string> people, std::size_t seats,
                                    std::uint64_t seed);

}  // namespace shackle
