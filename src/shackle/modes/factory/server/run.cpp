#include "shackle/modes/factory/server/run.hpp"

namespace shackle::factory {

Run::Run(World& match_world, Rules& shared, const Recipe& run_recipe, std::span<const NavGrid> grids)
    : world(match_world),
      rules(shared),
      state(shared.state),
      recipe(run_recipe),
      random(Random::secret(world.seed, "factory")),
      dice(Random::secret(world.seed, "frenzy")),
      robots(world.characters.size()) {
  for (const NavGrid& grid : grids) routers.emplace_back(grid);
}

float Run::health_of_turret(std::uint16_t serial) const {
  for (const Turret& turret : turrets) {
    if (entity(turret).serial == serial) return entity(turret).health;
  }
  return 1;
}

const Character* Run::nearest_standing(Vec3 point) const {
  const auto nearest = std::ranges::min_element(world.characters, {}, [&](const Character& robot) {
    return std::pair{!robot.standing(), length_squared(robot.mover.position - point)};
  });
  return nearest->standing() ? &*nearest : nullptr;
}

void Run::make_noise(Vec3 position, float loudness) {
  if (noises.size() == most_noises) return;
  noises.push_back({position, loudness});
  noise_ticks.push_back(now());
}

Entity body_of(const Character& robot, const Body& body) {
  return {.position = robot.mover.position,
          .radius = body.width / 2,
          .height = robot.mover.crouched ? body.crouched_height : body.height};
}

}  // namespace shackle::factory
