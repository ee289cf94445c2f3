#pragma once

#include "shackle/gameplay/loot.hpp"

namespace shackle::lab {

struct LootRate {
  std::string item;
  Category category = Category::weapon;
  double expected = 0;  ///< The share of rolls, by the weights.
  double sampled = 0;
  double per_match = 0;  ///< Sampled, with the ammunition that weapons bring.
};

struct LootReport {
  std::size_t spots = 0;
  int matches = 0;
  std::size_t rolls = 0;
  std::vector<LootRate> rates;  ///< By category, then by name.
};

/// Fills the spots as that many matches would, and counts what comes up.
LootReport sample_loot(std::span<const LootSpot> spots, const LootSettings& settings, const Items& items,
                       int matches, std::uint64_t seed);

std::string as_text(const LootReport& report);
std::string as_json(const LootReport& report);

}  // namespace shackle::lab
