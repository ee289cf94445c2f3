#include <gtest/gtest.h>

#include "shackle/collision/brush_space.hpp"
#include "shackle/core/random.hpp"

namespace shackle {
namespace {

Vec3 point_in(const Box& box, Random& random) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.uniform(box.min[axis], box.max[axis]);
  return point;
}

std::vector<Brush> rubble(Random& random) {
  std::vector<Brush> brushes;
  while (brushes.size() < 300) {
    const Box room = Box::around(point_in({{-40, 0, -40}, {40, 4, 40}}, random), Vec3{3});
    std::array<Vec3, 8> corners{};
    for (Vec3& corner : corners) corner = point_in(room, random);
    const std::array kinds{Blocks::everything, Blocks::sight, Blocks::movement};
    if (auto brush = Brush::make(hull_of(corners), kinds[brushes.size() % kinds.size()]))
      brushes.push_back(*brush);
  }
  return brushes;
}

TEST(SightLines, EightAtOnceAndTheTreeAgreeWithOneBrushAtATime) {
  Random random{1};
  const std::vector<Brush> brushes = rubble(random);
  const BrushSpace space{brushes};
  int hidden_lines = 0;
  for (int round = 0; round < 100; ++round) {
    PointLanes eyes;
    PointLanes points;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      eyes.set(lane, point_in({{-40, 0, -40}, {40, 8, 40}}, random));
      points.set(lane, point_in({{-40, 0, -40}, {40, 8, 40}}, random));
    }
    LaneSet hidden = 0;
    for (const Brush& brush : brushes) {
      LaneSet one_by_one = 0;
      for (std::size_t lane = 0; lane < lane_count; ++lane)
        one_by_one |= brush.hides(eyes[lane], points[lane]) ? 1U << lane : 0;
      ASSERT_EQ(brush.hides(eyes, points, Vec3{0}), one_by_one);
      hidden |= one_by_one;
    }
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      ASSERT_EQ(space.occluder(eyes[lane], points[lane]).has_value(), (hidden >> lane & 1) != 0);
    hidden_lines += std::popcount(hidden);
  }
  EXPECT_GT(hidden_lines, 100);
  EXPECT_LT(hidden_lines, 700);
}

/// Columns with sloping tops that do not meet, some turned, some glass, and some missing.
std::vector<Brush> broken_hills(Random& random) {
  std::vector<Brush> brushes;
  for (int cell = 0; cell < 400; ++cell) {
    const Vec3 middle{cell % 20 * 7 - 70, 0, cell / 20 * 7 - 70};
    std::vector<Plane> planes = planes_of(Box{{-3.5F, -4, -3.5F}, {3.5F, 30, 3.5F}});
    planes.push_back(
        {glm::normalize(point_in({{-0.4F, 1, -0.4F}, {0.4F, 1, 0.4F}}, random)), random.uniform(0, 9)});
    const Transform frame{.position = middle, .rotation = rotation_of(random.chance(0.1F) ? 30 : 0, 0)};
    for (Plane& plane : planes) plane = frame.to_world(plane);
    if (random.chance(0.9F))
      brushes.push_back(*Brush::make(planes, random.chance(0.1F) ? Blocks::movement : Blocks::everything));
  }
  return brushes;
}

TEST(Skyline, NeverHidesWhatAnyLineReaches) {
  Random random{2};
  const BrushSpace space{broken_hills(random)};
  Skyline::Ridge ridge = 0;
  int hidden = 0;
  for (int pair = 0; pair < 3000; ++pair) {
    std::array<Box, 2> boxes;
    for (Box& box : boxes) {
      const Vec3 centre = point_in({{-80, -3, -80}, {80, 10, 80}}, random);
      box = Box::around(centre, point_in({Vec3{0}, Vec3{2}}, random));
    }
    if (!space.skyline().hides(boxes[0], boxes[1], ridge)) continue;
    ++hidden;
    for (int line = 0; line < 30; ++line) {
      // Corners are the likeliest to get by.
      std::array<Vec3, 2> ends{};
      for (std::size_t end = 0; end < 2; ++end)
        ends[end] = boxes[end].nearest_to(point_in(boxes[end].grown(Vec3{5}), random));
      ASSERT_FALSE(space.sees(ends[0], ends[1])) << pair;
    }
  }
  EXPECT_GT(hidden, 500);
}

TEST(Skyline, JoinsBrushesThatTouchButNotOverACrack) {
  const auto hides_behind = [](float crack) {
    const BrushSpace space{{Brush::make(Box{{-30, -1, -30}, {30, 0, 30}}),
                            Brush::make(Box{{-9, -1, -1}, {0.3F, 5, 1}}),
                            Brush::make(Box{{0.3F + crack, -1, -1}, {9, 5, 1}})}};
    Skyline::Ridge ridge = 0;
    return space.skyline().hides(Box::around({0, 2, 20}, Vec3{1}), Box::around({0, 2, -20}, Vec3{1}), ridge);
  };
  EXPECT_TRUE(hides_behind(0));
  EXPECT_FALSE(hides_behind(0.01F));
}

}  // namespace
}  // namespace shackle
