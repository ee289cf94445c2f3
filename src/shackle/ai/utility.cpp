#include "shackle/ai/utility.hpp"

namespace shackle::ai {

float Consideration::factor(const Blackboard& board) const {
  if (!board.has(key)) return least;
  const auto* number = board.find<float>(key);
  return number != nullptr ? glm::mix(least, 1.0F, fraction_between(from, to, *number)) : 1;
}

float Appeal::score(const Blackboard& board) const {
  float product = weight;
  for (const Consideration& consideration : considerations) product *= consideration.factor(board);
  return product;
}

void Appeal::link(const Linker& linker, std::string_view field) {
  for (Consideration& consideration : considerations) consideration.key = linker.key(field, consideration.of);
}

std::optional<std::size_t> UtilitySelector::choose(std::span<const std::optional<float>> scores,
                                                   std::optional<Incumbent> incumbent) const {
  const auto best = std::ranges::max_element(scores);
  if (best == scores.end() || !*best) return std::nullopt;
  if (incumbent && scores[incumbent->option] &&
      (incumbent->held < to_ticks(least_seconds) || **best <= *scores[incumbent->option] * loyalty))
    return incumbent->option;
  return static_cast<std::size_t>(best - scores.begin());
}

}  // namespace shackle::ai
