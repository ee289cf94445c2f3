#include "shackle/core/complaints.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include <fmt/format.h>

namespace shackle {
namespace {

constexpr std::size_t longest_compared_word = 64;
constexpr std::size_t most_listed_choices = 24;

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (same_letter(letter, b[column - 1]) ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view nearest_word(std::string_view word, std::span<const std::string> candidates) {
  if (word.size() > longest_compared_word) return {};
  std::string_view nearest;
  const std::size_t tolerance = std::max<std::size_t>(2, word.size() / 3);
  std::size_t least = tolerance + 1;
  for (const std::string& candidate : candidates) {
    std::size_t distance = edit_distance(word, candidate);
    // Leaving out the unit, as in "reload" for "reload_seconds", is the commonest slip of all.
    if (word.size() >= 3 && candidate.starts_with(word)) distance = std::min(distance, tolerance);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string unknown_word(std::string_view what, std::string_view word,
                         std::span<const std::string> candidates) {
  std::string text = fmt::format("unknown {} '{}'", what, word.substr(0, longest_compared_word));
  if (const std::string_view nearest = nearest_word(word, candidates); !nearest.empty()) {
    return fmt::format("{}; did you mean '{}'?", text, nearest);
  }
  if (candidates.empty()) return text;
  const auto listed = candidates.first(std::min(candidates.size(), most_listed_choices));
  return fmt::format("{}; expected one of: {}{}", text, fmt::join(listed, ", "),
                     listed.size() < candidates.size() ? ", ..." : "");
}

}  // namespace shackle
