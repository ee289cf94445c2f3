#include "shackle/modes/royale/server/starts.hpp"

#include "shackle/movement/sweeper.hpp"

namespace shackle::royale {
namespace {

constexpr float teammate_spacing_metres = 0.7F;

/// Adds to `chosen` until it has that many. Each after the first is the furthest from those before it.
void spread_out(std::span<const Vec3> candidates, std::size_t count, Random& random,
                std::vector<Vec3>& chosen) {
  if (chosen.size() >= count) return;
  std::vector<float> room(candidates.size(), std::numeric_limits<float>::max());
  chosen.push_back(candidates[random.below(candidates.size())]);
  for (std::size_t counted = 0; chosen.size() < count;) {
    for (; counted < chosen.size(); ++counted) {
      for (std::size_t index = 0; index < room.size(); ++index)
        room[index] = std::min(room[index], length_squared(candidates[index] - chosen[counted]));
    }
    // With more teams than points, they go round again.
    const auto furthest = std::ranges::max_element(room);
    chosen.push_back(candidates[*furthest > 0 ? static_cast<std::size_t>(furthest - room.begin())
                                              : chosen.size() % candidates.size()]);
  }
}

}  // namespace

void place_teams_on_ground(World& world) {
  const Level& level = world.level;
  const Body& body = world.tables.body;
  const std::size_t teams = world.characters.back().team + 1U;
  SHACKLE_ASSERT(level.starts.size() >= teams || !level.footholds.empty());
  Random random = Random::secret(world.seed, "starts");
  std::vector<Vec3> places;
  spread_out(level.starts, std::min(teams, level.starts.size()), random, places);
  spread_out(level.footholds, teams, random, places);
  // So that no seat gets the best.
  random.shuffle(std::span{places});

  const LevelSpace space = world.space();
  const Sweeper sweeper{body, false, space};
  const auto swept = [&](Vec3 from, Vec3 motion) {
    return from + motion * sweeper.sweep(from, motion).fraction;
  };
  const Vec2 middle = (level.boundary[0] + level.boundary[2]) / 2.0F;
  const auto team_size = static_cast<std::size_t>(world.tables.match.team_size);
  for (Character& character : world.characters) {
    const Vec3 place = sweeper.freed(places[character.team] + up * (body.step_height / 2));
    character.yaw = yaw_of(at_height(middle, place.y) - place);
    const auto member = static_cast<float>(world.id_of(character).index() % team_size);
    const Vec3 aside = right_of(character.yaw + 360 * member / static_cast<float>(team_size));
    const Vec3 spot = team_size > 1 ? swept(place, aside * teammate_spacing_metres) : place;
    character.mover.position = swept(spot, -up * body.height);
  }
}

}  // namespace shackle::royale
