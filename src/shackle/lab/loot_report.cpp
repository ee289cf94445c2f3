#include "shackle/lab/loot_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shackle::lab {

LootReport sample_loot(std::span<const LootSpot> spots, const LootSettings& settings, const Items& items,
                       int matches, std::uint64_t seed) {
  LootReport report{spots.size(), matches, 0, {}};
  std::vector<double> rolled(items.size());
  std::vector<double> placed(items.size());
  Random random{seed, "loot"};
  for (int match = 0; match < matches; ++match) {
    for (const LootDrop& drop : roll_loot(spots, settings, items, random)) {
      ++placed[drop.item.stack.item.index()];
      if (drop.extra) continue;
      ++rolled[drop.item.stack.item.index()];
      ++report.rolls;
    }
  }
  const std::vector<double> expected = expected_rates(settings, items);
  const double rolls = std::max(static_cast<double>(report.rolls), 1.0);
  for (const ItemId id : items.ids()) {
    const std::size_t index = id.index();
    report.rates.push_back({items.name(id), items[id].category(), expected[index], rolled[index] / rolls,
                            placed[index] / matches});
  }
  std::ranges::stable_sort(report.rates, {}, &LootRate::category);
  return report;
}

std::string as_text(const LootReport& report) {
  if (report.spots == 0) return "This level has no loot spots.";
  std::string text =
      fmt::format("{} rolls on {} spots in {} matches\n\n", report.rolls, report.spots, report.matches);
  text +=
      fmt::format("{:<16}{:<12}{:>10}{:>10}{:>12}\n", "item", "category", "expected", "sampled", "per match");
  for (const LootRate& rate : report.rates) {
    text += fmt::format("{:<16}{:<12}{:>9.2f}%{:>9.2f}%{:>12.1f}\n", rate.item, name_of(rate.category),
                        rate.expected * 100, rate.sampled * 100, rate.per_match);
  }
  return text + "\nThe ammunition that a weapon brings counts in \"per match\", but not in the rates.";
}

std::string as_json(const LootReport& report) {
  auto rates = nlohmann::ordered_json::array();
  for (const LootRate& rate : report.rates) {
    rates.push_back({{"item", rate.item},
                     {"category", name_of(rate.category)},
                     {"expected", rate.expected},
                     {"sampled", rate.sampled},
                     {"per_match", rate.per_match}});
  }
  return nlohmann::ordered_json{
      {"spots", report.spots}, {"matches", report.matches}, {"rolls", report.rolls}, {"rates", rates}}
      .dump();
}

}  // namespace shackle::lab
