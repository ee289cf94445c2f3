#include "shackle/modes/royale/server/placings.hpp"

#include <algorithm>
#include <cmath>
#include <map>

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

std::map<Team, Merit> merits_of_unplaced(const World& world, const State& state) {
  std::map<Team, Merit> merits;
  for (const Character& character : world.characters) {
    if (state.placing_of(character.team) != nullptr) continue;
    Merit& merit = merits[character.team];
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
  const std::map<Team, Merit> merits = merits_of_unplaced(world, state);
  const auto standing =
      std::ranges::count_if(merits, [](const auto& entry) { return entry.second.standing; });
  // A team with no rivals plays until it falls, so that one can explore alone.
  const bool decided = standing == 0 || (standing == 1 && merits.size() > 1);
  for (const auto& [team, merit] : merits) {
    if (merit.standing && !decided) continue;
    const auto better =
        std::ranges::count_if(merits, [own = merit](const auto& other) { return other.second > own; });
    state.placings.push_back({team, static_cast<int>(better) + 1, world.tick});
  }
  return decided;
}

}  // namespace shackle::royale
