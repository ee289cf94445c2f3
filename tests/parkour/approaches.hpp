#pragma once

// Runs at obstacles on the island. They are found from the solids alone, never from the baked ledges, so
// they show both a ledge that the bake lacks and one that it should not have.

#include "shackle/core/random.hpp"
#include "shackle/modes/royale/island/island.hpp"
#include "shackle/movement/sweeper.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/parkour/polyhedra.hpp"
#include "shackle/tables/files.hpp"
#include "support/results.hpp"

namespace shackle::test {

inline std::shared_ptr<const BakedLevel> bake_island() {
  const auto rules = must(RuleSet::load(must(DataFolders::locate()), "royale", {}));
  return must(bake_level(must(royale::assemble_island(rules)), {}, cache_folder() / "levels"));
}

/// A sprint in a straight line, by a body that has every move and makes none, until it bumps into something.
struct Approach {
  MoveInput input;
  std::vector<Mover> ticks;
};

/// None unless the body stays on the ground, and is stopped or turned aside after a run of 1.4 to 3 m.
inline std::optional<Approach> run_up(Vec3 start, float yaw, const Space& space, const BakeRules& rules) {
  constexpr int most_ticks = 25;
  constexpr std::size_t least_ticks = 12;
  const Vec3 velocity = forward_of(yaw) * rules.movement.sprint_speed;
  Approach approach{{.move = {0, 1}, .yaw = yaw, .sprint = true, .parkour = true}, {}};
  Mover mover{
      .position = start, .velocity = velocity, .move = Move::walk, .grounded = true, .footing = start.y};
  for (int tick = 0; tick < most_ticks && mover.grounded; ++tick) {
    approach.ticks.push_back(mover);
    step_mover(mover, approach.input, rules.body, rules.movement, space);
    if (glm::distance(flattened(mover.velocity), velocity) > 0.5F)
      return approach.ticks.size() >= least_ticks ? std::optional{approach} : std::nullopt;
  }
  return std::nullopt;
}

/// Whether it ends at a face that is as wide as the body, and within 45 degrees of square to its way. The
/// rest clip corners, glance off walls, or end at posts and small facets.
inline bool is_head_on(const Approach& approach, const Space& space, const Body& body) {
  const Vec3 forward = forward_of(approach.input.yaw);
  const auto normal_ahead = [&](float side) {
    const Vec3 feet = approach.ticks.back().position + right_of(approach.input.yaw) * (side * body.width / 2);
    const Vec3 half{skin, 0, skin};
    return space.sweep({feet - half + up * body.step_height, feet + half + up * body.height}, forward * 1.5F)
        .normal;
  };
  const Vec3 normal = normal_ahead(0);
  return -glm::dot(normal, forward) > cos_degrees(45) && glm::dot(normal, normal_ahead(-1)) > 0.99F &&
         glm::dot(normal, normal_ahead(1)) > 0.99F;
}

/// Each starts on a floor within 3 m of a solid drawn at random, and heads in any direction.
inline std::vector<Approach> sample_approaches(const BakedLevel& level, const BakeRules& rules,
                                               std::uint64_t seed, std::size_t count) {
  constexpr float near_metres = 3;
  const Polyhedra solids = fixed_solids_of(level.level);
  const Sweeper sweeper{rules.body, false, level.collision.fixed()};
  Random random{seed, "approaches"};
  std::vector<Approach> approaches;
  while (approaches.size() < count) {
    const Box area = solids.all()[random.below(solids.all().size())].bounds.grown(Vec3{near_metres});
    Vec3 start{0};
    for (int axis = 0; axis < 3; ++axis) start[axis] = random.uniform(area.min[axis], area.max[axis]);
    const float yaw = random.uniform(-180, 180);
    const Hit floor = sweeper.sweep(start, -up * near_metres);
    if (!sweeper.walkable(floor)) continue;
    start.y -= near_metres * floor.fraction;
    if (auto approach = run_up(start, yaw, level.collision.fixed(), rules))
      approaches.push_back(*std::move(approach));
  }
  return approaches;
}

}  // namespace shackle::test
