#include "shackle/gameplay/zone.hpp"

#include <gmock/gmock.h>

#include "shackle/gameplay/flight.hpp"
#include "support/arena.hpp"

namespace shackle {
namespace {

constexpr Boundary square_island{{{-250, -250}, {250, -250}, {250, 250}, {-250, 250}}};
constexpr Boundary skewed_island{{{-200, 260}, {300, 200}, {220, -280}, {-260, -180}}};

ZoneSettings three_phases() { return {{{10, 20, 30, 300, 1}, {5, 10, 10, 100, 2}, {0, 10, 10, 0, 4}}}; }

float distance_to_side(const Boundary& boundary, std::size_t side, Vec2 point) {
  const Vec2 along = glm::normalize(boundary[(side + 1) % 4] - boundary[side]);
  const Vec2 offset = point - boundary[side];
  return std::abs(along.x * offset.y - along.y * offset.x);
}

TEST(Zone, CirclesNestInsideTheBoundary) {
  for (const Boundary& boundary : {square_island, skewed_island}) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
      Random random{seed};
      const auto stages = plan_zone(three_phases(), boundary, {}, random);
      for (std::size_t side = 0; side < 4; ++side)
        ASSERT_GE(distance_to_side(boundary, side, stages[0].safe.centre), 149.99F);
      for (const ZoneStage& stage : stages) {
        ASSERT_LE(glm::distance(stage.from.centre, stage.safe.centre) + stage.safe.radius,
                  stage.from.radius + 0.001F);
      }
    }
  }
}

TEST(Zone, LaterCentresAreUniformInTheirDisc) {
  std::array<int, 8> cells{};  // Four quadrants, each halved by area.
  Random random{1};
  for (int match = 0; match < 8000; ++match) {
    const ZoneStage stage = plan_zone(three_phases(), square_island, {}, random)[1];
    const Vec2 offset = (stage.safe.centre - stage.from.centre) / 100.0F;
    ++cells[(offset.x > 0 ? 1U : 0U) + (offset.y > 0 ? 2U : 0U) + (length_squared(offset) > 0.5F ? 4U : 0U)];
  }
  for (const int count : cells) EXPECT_NEAR(count, 1000, 120);
}

TEST(Zone, ClosesOnWalkableGroundHoweverLittleThereIs) {
  const std::vector<Vec3> ground{{40, 3, -25}};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    EXPECT_LE(glm::distance(plan_zone(three_phases(), square_island, ground, random).back().safe.centre,
                            Vec2{40, -25}),
              2)
        << seed;
  }
}

TEST(Zone, WaitsThenClosesOnItsTimetable) {
  Random random{1};
  const auto stages = plan_zone(three_phases(), square_island, {}, random);
  const ZoneStage& second = stages[1];
  EXPECT_EQ(std::tie(second.announced, second.shrink_start, second.shrink_end),
            std::tuple(65 * 60, 75 * 60, 85 * 60));
  EXPECT_EQ(second.wall_at(70 * 60).radius, 150);
  EXPECT_EQ(second.wall_at(80 * 60).radius, 100);
  EXPECT_FALSE(stages[0].hurts({249, 249}, stages[0].shrink_start));
  EXPECT_TRUE(stages[0].hurts({249, 249}, stages[0].shrink_end));
  EXPECT_TRUE(stages[2].hurts(stages[2].safe.centre, stages[2].shrink_end));
}

TEST(Zone, KnowsTheWidestCircleThatFits) { EXPECT_NEAR(widest_diameter(square_island), 500, 0.05); }

TEST(Zone, OneThatGrowsIsRefused) {
  const std::vector<std::string> settings{"zone.phases[2].diameter=999"};
  const RuleSet rules = test::must(RuleSet::load(test::royale_rules().data(), "royale", settings));
  EXPECT_THAT(test::error_of(rules.table<ZoneSettings>("zone")),
              testing::HasSubstr("zone.phases[2].diameter: a zone cannot grow"));
}

TEST(Flight, CrossesFromAnySideToTheOneThatFacesIt) {
  std::array<int, 4> starts{};
  Random random{1};
  for (int match = 0; match < 2000; ++match) {
    const Flight flight = plan_flight(skewed_island, {}, random);
    std::size_t side = 0;
    while (side < 4 && distance_to_side(skewed_island, side, flight.from) > 0.001F) ++side;
    ++starts.at(side);
    ASSERT_LT(distance_to_side(skewed_island, (side + 2) % 4, flight.to), 0.001F);
    ASSERT_NEAR(glm::distance(map_point(flight.position_at(static_cast<float>(flight.last_jump))), flight.to),
                36, 0.5);
  }
  for (const int count : starts) EXPECT_NEAR(count, 500, 80);
}

}  // namespace
}  // namespace shackle
