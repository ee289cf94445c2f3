#include <gmock/gmock.h>

#include "shackle/collision/brush.hpp"
#include "shackle/core/random.hpp"
#include "shackle/parkour/bake.hpp"

namespace shackle {
namespace {

using Solids = std::vector<std::vector<Plane>>;

std::vector<Triangle> triangles_of(const Solids& solids) {
  std::vector<Triangle> triangles;
  for (const std::vector<Plane>& planes : solids) {
    for (const Face& face : faces_of(planes)) {
      for (std::size_t index = 2; index < face.corners.size(); ++index)
        triangles.push_back({face.corners[0], face.corners[index - 1], face.corners[index]});
    }
  }
  return triangles;
}

/// Whether each of some ledges lies along one of the others, facing the same way.
testing::AssertionResult lie_on(const LedgeIndex& some, const LedgeIndex& others) {
  for (const Ledge& ledge : some.ledges()) {
    const auto holds_it = [&](const Ledge& other) {
      const auto is_on = [&](Vec3 end) {
        return glm::distance(other.point_at(other.fraction_at(map_point(end))), end) < 0.05F;
      };
      return is_on(ledge.a) && is_on(ledge.b) && glm::dot(ledge.outward, other.outward) > 0.9F;
    };
    if (std::ranges::none_of(others.ledges(), holds_it))
      return testing::AssertionFailure()
             << "one of " << ledge.map_length() << " m at a height of " << ledge.a.y << " to " << ledge.b.y;
  }
  return testing::AssertionSuccess();
}

const std::vector<Plane> wide_floor = planes_of(Box{{-20, -1, -20}, {20, 0, 20}});

TEST(Triangles, GiveTheLedgesOfTheSolidsThatTheyEnclose) {
  Random random{1, "crates"};
  for (int trial = 0; trial < 30; ++trial) {
    const float width = random.uniform(0.3F, 6);
    const float height = random.uniform(0.6F, 3);
    const float depth = random.uniform(1, 6);
    const Transform turn{Vec3{0}, rotation_of(random.uniform(0, 90))};
    Solids solids{wide_floor, planes_of(Box{Vec3{0}, {width, height, depth}})};
    for (Plane& plane : solids[1]) plane = turn.to_world(plane);

    const LedgeIndex meshed = bake_parkour(triangles_of(solids));
    EXPECT_TRUE(lie_on(meshed, bake_parkour(solids))) << trial;
    EXPECT_TRUE(lie_on(bake_parkour(solids), meshed)) << trial;
    EXPECT_THAT(meshed.low_areas(), testing::IsEmpty()) << trial;
  }
}

TEST(Triangles, StairsAndRampsAreNoLedgesAndABeamIsALowArea) {
  Solids solids{
      wide_floor, planes_of(Box{{-3, 1.3F, 8}, {3, 9, 9}}),
      hull_of(std::array<Vec3, 6>{{{5, 0, 0}, {8, 0, 0}, {5, 0, -6}, {8, 0, -6}, {5, 2, -6}, {8, 2, -6}}})};
  for (const float stair : {1.0F, 2.0F, 3.0F, 4.0F})
    solids.push_back(planes_of(Box{{-2, 0, -6}, {2, stair * 0.3F, -stair}}));
  std::vector<Triangle> triangles = triangles_of(solids);
  triangles.push_back({});
  triangles.push_back({Vec3{std::numeric_limits<float>::quiet_NaN()}, up, -up});

  const LedgeIndex meshed = bake_parkour(triangles);
  for (const Ledge& ledge : meshed.ledges()) {
    const bool faces_the_way_up = ledge.outward.y > 0.9F && ledge.a.z < 1 && ledge.a.z > -7;
    EXPECT_FALSE(faces_the_way_up) << ledge.a.x << " " << ledge.a.y << " " << ledge.a.z;
  }
  ASSERT_EQ(meshed.low_areas().size(), 1U);
  EXPECT_NEAR(meshed.low_areas()[0].ceiling, 1.3F, 0.01F);
}

}  // namespace
}  // namespace shackle
