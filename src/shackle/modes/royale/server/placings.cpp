#include "shackle/modes/royale/server/placings.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::royale {
namespace {

// A greater one is better. Damage and distance are whole numbers, so the order of summing cannot decide a
// tie.
struct Merit {
  bool standing = false;
  int kills = 0;
  std::int64_t damage = 0;
  std::int64_t nearness_centimetres = std::numeric_limits<std::int64_t>::min();

  auto operator<=>(const Merit&) const = default;
};

/// By team.
using Merits = std::array<std::optional<Merit>, most_players>;

Merits merits_of_unplaced(const World& world, const State& state) {
  Merits merits;
  for (const Character& character : world.characters) {
    if (state.placing_of(character.team) != nullptr) continue;
    std::optional<Merit>& entry = merits.at(character.team);
    Merit& merit = entry ? *entry : entry.emplace(Merit{});
    merit.standing = merit.standing || character.standing();
    merit.kills += character.score.kills;
    merit.damage += std::llround(character.score.damage);
    const float distance = glm::distance(map_point(character.mover.position), state.zone.safe.centre);
    merit.nearness_centimetres =
        std::max(merit.nearness_centimetres, -static_cast<std::int64_t>(distance * 100));
  }
  return merits;
}

}  // namespace

bool place_teams(const World& world, State& state) {
  const Merits merits = merits_of_unplaced(world, state);
  const auto unplaced = std::ranges::count_if(merits, [](const auto& merit) { return merit.has_value(); });
  const auto standing =
      std::ranges::count_if(merits, [](const auto& merit) { return merit && merit->standing; });
  // A team with no rivals plays until it falls, so that one can explore alone.
  const bool decided = standing == 0 || (standing == 1 && unplaced > 1);
  for (std::size_t team = 0; team < merits.size(); ++team) {
    const std::optional<Merit>& merit = merits[team];
    if (!merit || (merit->standing && !decided)) continue;
    const auto better = std::ranges::count_if(merits, [&](const auto& other) { return other > merit; });
    state.placings.push_back({static_cast<Team>(team), static_cast<int>(better) + 1, world.tick});
  }
  return decided;
}

}  // namespace shackle::royale
