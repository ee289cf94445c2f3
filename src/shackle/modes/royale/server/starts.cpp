#include "shackle/modes/royale/server/starts.hpp"

#include "shackle/movement/sweeper.hpp"

namespace shackle::royale {
namespace {

constexpr float teammate_spacing_metres = 0.7F;

/// Each is the furthest from those before it. They are then shuffled, so that no seat gets the best.
std::vector<Vec3> spread_out(std::span<const Vec3> candidates, std::size_t count, Random& random) {
  std::vector<Vec3> chosen;
  std::vector<float> room(candidates.size(), std::numeric_limits<float>::max());
  for (std::size_t next = random.below(candidates.size()); chosen.size() < count;) {
    chosen.push_back(candidates[next]);
    for (std::size_t index = 0; index < room.size(); ++index)
      room[index] = std::min(room[index], length_squared(candidates[index] - chosen.back()));
    next = static_cast<std::size_t>(std::ranges::max_element(room) - room.begin());
  }
  random.shuffle(std::span{chosen});
  return chosen;
}

}  // namespace

void place_teams_on_ground(World& world) {
  const Level& level = world.level;
  const Body& body = world.tables.body;
  const std::size_t teams = world.characters.back().team + 1U;
  const std::vector<Vec3>& candidates = level.starts.size() >= teams ? level.starts : level.footholds;
  SHACKLE_ASSERT(!candidates.empty());
  Random random = Random::secret(world.seed, "starts");
  const std::vector<Vec3> places = spread_out(candidates, teams, random);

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
