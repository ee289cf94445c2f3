#include <fmt/format.h>

#include "parkour/trial.hpp"

namespace shackle::test {
namespace {

constexpr float yard_half_size = 10;
// The longest is a mantle from full reach, or a slide.
constexpr int longest_move_ticks = 90;

/// Blocks, fences, beams and doors at any angle, some tilted, overlapping freely.
Sketch random_yard(Random& random) {
  Sketch sketch{yard_half_size + 4};
  for (int count = 0; count < 36; ++count) {
    const Site site = Site::random(random, {0, 0}, yard_half_size);
    const float half_width = random.uniform(0.2F, 2.5F);
    const float half_depth = random.chance(0.4F) ? random.uniform(0.01F, 0.15F) : random.uniform(0.3F, 1.5F);
    const float bottom = random.chance(0.25F) ? random.uniform(0.8F, 2.2F) : -1;
    const float top = std::max(bottom, 0.0F) + random.uniform(0.1F, 3.4F);
    const float pitch = random.chance(0.25F) ? random.uniform(-35, 35) : 0;
    const float roll = random.chance(0.15F) ? random.uniform(-25, 25) : 0;
    std::vector<Plane> planes =
        planes_of({{-half_width, bottom, -half_depth}, {half_width, top, half_depth}});
    for (Plane& plane : planes) plane = Transform{Vec3{0}, rotation_of(0, pitch, roll)}.to_world(plane);
    if (random.chance(0.1F)) {
      sketch.level.doors.push_back({{site.solid(planes)}, up * 8.0F});
    } else {
      sketch.level.solids.push_back(site.solid(planes));
    }
  }
  return sketch;
}

void change_mind(MoveInput& input, Vec3 position, Random& random) {
  const bool strayed = glm::length(flattened(position)) > yard_half_size;
  input.yaw = strayed ? yaw_of(-position) : wrap_degrees(input.yaw + 50 * random.bell());
  input.pitch = random.uniform(-60, 60);
  input.move = strayed || random.chance(0.8F) ? Vec2{0, 1} : random.in_disc(1);
  input.parkour = random.chance(0.7F);
  input.sprint = input.parkour || random.chance(0.5F);
  input.crouch = random.chance(0.1F);
  input.jump = input.jump_held = random.chance(0.3F);
}

/// Fails on the first move that outlasts the longest.
void wander(Trial& trial, Random& random) {
  int ticks_in_move = 0;
  for (int tick = 0; tick < 1500; ++tick) {
    trial.input.jump = false;
    if (tick % 20 == 0 || random.chance(0.03F)) change_mind(trial.input, trial.mover.position, random);
    const std::size_t begun = trial.moves.size();
    trial.step();
    const Move move = trial.mover.move;
    const bool in_move = is_climbing(move) || move == Move::slide || move == Move::wall_hop;
    ticks_in_move = in_move && trial.moves.size() == begun ? ticks_in_move + 1 : 0;
    ASSERT_LT(ticks_in_move, longest_move_ticks) << name_of(move) << " at tick " << tick;
  }
}

class RandomLevels : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomLevels, EveryMoveEndsInTimeAndClearOfSolids) {
  Random random{GetParam(), "yard"};
  const auto level = bake(random_yard(random));
  EnumArray<Traversal, int> made{};
  for (int round = 0; round < 4; ++round) {
    for (const Physique physique : every_physique) {
      SCOPED_TRACE(fmt::format("{}, round {}", name_of(physique), round));
      Trial trial{*level, physique, {}, at_height(random.in_disc(yard_half_size), 7)};
      wander(trial, random);
      for (const Traversal move : trial.moves) {
        EXPECT_TRUE(trial.input.moves[move]) << name_of(move);
        ++made[move];
      }
    }
  }
  for (const Traversal move : {Traversal::vault, Traversal::mantle, Traversal::slide, Traversal::wall_hop})
    EXPECT_GT(made[move], 0) << "the level never called for a " << name_of(move);
}

INSTANTIATE_TEST_SUITE_P(Parkour, RandomLevels, testing::Range<std::uint64_t>(0, 12));

}  // namespace
}  // namespace shackle::test
