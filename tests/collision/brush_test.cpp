#include <gtest/gtest.h>

#include "shackle/collision/brush_space.hpp"
#include "shackle/core/random.hpp"

namespace shackle {
namespace {

constexpr Box unit_cube{{-1, -1, -1}, {1, 1, 1}};

Brush turned_cube(const Transform& frame, Blocks blocks = Blocks::everything) {
  std::vector<Plane> planes = planes_of(unit_cube);
  for (Plane& plane : planes) plane = frame.to_world(plane);
  return Brush::make(planes, blocks).value();
}

TEST(Faces, WindOutwardsAndLeaveOutPlanesThatCutNothing) {
  std::vector<Plane> planes = planes_of(unit_cube);
  planes.push_back({up, 5});
  planes.push_back(planes[0]);
  const std::vector<Face> faces = faces_of(planes);
  ASSERT_EQ(faces.size(), 6U);
  for (const Face& face : faces) {
    ASSERT_EQ(face.corners.size(), 4U);
    EXPECT_GT(glm::dot(glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]),
                       face.plane.normal),
              0);
  }
}

TEST(Faces, AnOpenFlatOrInsideOutSolidMakesNoBrush) {
  std::vector<Plane> open = planes_of(unit_cube);
  open.pop_back();
  EXPECT_FALSE(Brush::make(open));
  EXPECT_FALSE(Brush::make(planes_of(Box{{0, 0, 0}, {1, 0, 1}})));
  EXPECT_FALSE(Brush::make(planes_of(Box{{1, 1, 1}, {0, 0, 0}})));
}

TEST(Faces, AHullIgnoresInnerPoints) {
  const std::vector<Vec3> pyramid{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 2, 0}, {0, 0.5F, 0}};
  EXPECT_EQ(hull_of(pyramid).size(), 5U);
  EXPECT_TRUE(hull_of(std::span{pyramid}.first(4)).empty());
}

TEST(BrushSpace, ARayGivesTheFirstSurfaceThatBlocksItsKind) {
  const BrushSpace space{{turned_cube({{0, 0, -5}}, Blocks::movement | Blocks::shots),
                          Brush::make(unit_cube.moved({0, 0, -9}), Blocks::everything, 7)}};
  EXPECT_FLOAT_EQ(space.ray({0, 0, 0}, {0, 0, -10}, Blocks::shots).fraction, 0.4F);
  const Hit seen = space.ray({0, 0, 0}, {0, 0, -10}, Blocks::sight);
  EXPECT_FLOAT_EQ(seen.fraction, 0.8F);
  EXPECT_EQ(seen.normal, Vec3(0, 0, 1));
  EXPECT_EQ(seen.surface, 7);
  EXPECT_TRUE(space.ray({0, 0, -9}, {0, 5, -9}, Blocks::sight).inside);
  EXPECT_TRUE(space.sees({3, 0, 0}, {3, 0, -20}));
}

TEST(BrushSpace, ARayCannotSlipAlongTheSeamBetweenTwoBrushes) {
  const BrushSpace space{{Brush::make(Box{{-2, 0, -1}, {0, 3, 0}}), Brush::make(Box{{0, 0, -1}, {2, 3, 0}})}};
  EXPECT_TRUE(space.ray({0, 1, 5}, {0, 1, -5}, Blocks::shots));
}

TEST(BrushSpace, ABoxPassesCloseByTheSharpEdgeOfATurnedBrush) {
  const BrushSpace space{{turned_cube({{}, rotation_of(45)})}};
  const auto passing_at = [&](float x) {
    return space.sweep(Box::around({x, 0, 5}, Vec3{0.3F}), {0, 0, -10});
  };
  EXPECT_FALSE(passing_at(1.415F + 0.31F));
  EXPECT_TRUE(passing_at(1.415F + 0.29F));
}

TEST(BrushSpace, AgreesWithTestingEveryBrush) {
  Random random{5};
  const auto point = [&] {
    const Vec2 place = random.in_disc(45);
    return at_height(place, random.uniform(-4, 4));
  };
  std::vector<Brush> brushes;
  for (int count = 0; count < 200; ++count) {
    const Vec3 turn = point() * 20.0F;
    brushes.push_back(turned_cube({point() * 0.8F, rotation_of(turn.x, turn.y, turn.z)}));
  }
  const BrushSpace space{brushes};
  int hits = 0;
  for (int round = 0; round < 1000; ++round) {
    const Vec3 from = point();
    Vec3 to = point();
    if (round % 4 < 3) to[round % 4] = from[round % 4];
    const Box box = Box::around(from, {0.3F, 0.9F, 0.3F});
    Hit ray;
    Hit sweep;
    for (const Brush& brush : brushes) {
      brush.clip_ray(from, to - from, ray);
      brush.clip_sweep(box.centre(), box.size() * 0.5F, to - from, sweep);
    }
    ASSERT_EQ(space.ray(from, to, Blocks::shots).fraction, ray.fraction);
    ASSERT_NEAR(space.sweep(box, to - from).fraction, sweep.fraction, 1e-3);
    ASSERT_TRUE(sweep.inside || !space.overlaps(box.moved((to - from) * sweep.fraction)));
    hits += ray ? 1 : 0;
  }
  EXPECT_GT(hits, 300);
}

}  // namespace
}  // namespace shackle
