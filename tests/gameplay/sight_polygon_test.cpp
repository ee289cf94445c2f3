#include "shackle/gameplay/sight_polygon.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "shackle/collision/brush_space.hpp"

namespace shackle {
namespace {

constexpr float sight_radius = 22;

/// A few large obstacles, one of them across the rim.
const std::array<Box, 4> sight_obstacles{{{{3, 0, -6}, {7, 3, -1.5F}},
                                          {{-9, 0, 2.5F}, {-3.5F, 3, 4}},
                                          {{1, 0, 6}, {4, 3, 9}},
                                          {{-30, 0, -12}, {-2, 3, -10}}}};

BrushSpace obstacle_space() {
  std::vector<Brush> brushes;
  brushes.reserve(sight_obstacles.size());
  for (const Box& box : sight_obstacles) brushes.push_back(Brush::make(box));
  return BrushSpace{std::move(brushes)};
}

/// A side of an obstacle, measured from the eye: `across` on one axis, from `low` to `high` on the other.
struct Side {
  bool along_x;
  double across, low, high;

  double angle_at(double along) const {
    return along_x ? std::atan2(across, along) : std::atan2(along, across);
  }
  /// To its line.
  double distance_at(double angle) const { return across / (along_x ? std::sin(angle) : std::cos(angle)); }
  bool is_met_at(double angle) const {
    const double along = distance_at(angle) * (along_x ? std::cos(angle) : std::sin(angle));
    return distance_at(angle) > 0 && along >= low && along <= high;
  }
};

/// By geometry alone. Between the angles of corners and of crossings of the rim, the sight ends on one side
/// or on the rim, and so is a triangle or a sector.
double exact_area(Vec3 eye) {
  constexpr double radius = sight_radius;
  std::vector<Side> sides;
  for (const Box& obstacle : sight_obstacles) {
    const Box box = obstacle.moved(-eye);
    for (const float z : {box.min.z, box.max.z}) sides.push_back({true, z, box.min.x, box.max.x});
    for (const float x : {box.min.x, box.max.x}) sides.push_back({false, x, box.min.z, box.max.z});
  }
  std::vector<double> angles{-std::numbers::pi, std::numbers::pi};
  for (const Side& side : sides) {
    const double rim = std::sqrt(std::max(radius * radius - side.across * side.across, 0.0));
    for (const double along : {side.low, side.high, rim, -rim}) angles.push_back(side.angle_at(along));
  }
  std::ranges::sort(angles);

  double area = 0;
  for (std::size_t index = 1; index < angles.size(); ++index) {
    const double from = angles[index - 1];
    const double to = angles[index];
    double nearest = radius;
    double doubled = radius * radius * (to - from);
    for (const Side& side : sides) {
      if (!side.is_met_at((from + to) / 2) || side.distance_at((from + to) / 2) >= nearest) continue;
      nearest = side.distance_at((from + to) / 2);
      doubled = side.distance_at(from) * side.distance_at(to) * std::sin(to - from);
    }
    area += doubled / 2;
  }
  return area;
}

TEST(SightPolygon, RefinedFrom64RaysIsNearerTheExactAreaThanPlainFrom256) {
  const BrushSpace space = obstacle_space();
  for (const Vec3 eye : {Vec3{0, 1.6F, 0}, Vec3{-1.3F, 1.6F, -4.1F}, Vec3{8.2F, 1.6F, 3.7F},
                         Vec3{-5.4F, 1.6F, 7.3F}, Vec3{0.6F, 1.6F, -8.2F}}) {
    const double exact = exact_area(eye);
    const auto error = [&](int rays, int bisections) {
      return std::abs(sight_polygon(space, eye, {sight_radius, rays, bisections}).area() - exact);
    };
    EXPECT_LT(error(64, 6), error(256, 0)) << "from " << eye.x << ", " << eye.z;
    EXPECT_LT(error(64, 6), exact / 500) << "from " << eye.x << ", " << eye.z;
  }
}

TEST(SightPolygon, HoldsWhatRaysReachAndNothingElse) {
  const BrushSpace space = obstacle_space();
  const Vec3 eye{0.3F, 1.6F, 0.2F};
  const SightPolygon polygon = sight_polygon(space, eye, {sight_radius});
  int wrong = 0;
  for (int x = -24; x <= 24; ++x) {
    for (int z = -24; z <= 24; ++z) {
      const Vec3 point{static_cast<float>(x) + 0.25F, eye.y, static_cast<float>(z) + 0.25F};
      const bool seen = glm::distance(point, eye) < sight_radius && space.sees(eye, point);
      wrong += polygon.contains(map_point(point)) == seen ? 0 : 1;
    }
  }
  // One may lie on the very edge of a shadow.
  EXPECT_LE(wrong, 2);
}

TEST(SightPolygon, PassesGlassAndOverLowWallsAndOutOfABushButNotThroughSmoke) {
  const BrushSpace space{{Brush::make(Box{{3, 0, -2}, {3.1F, 3, 2}}, Blocks::movement | Blocks::shots),
                          Brush::make(Box{{-4, 0, -2}, {-3, 1.2F, 2}}),
                          Brush::make(Box{{-0.7F, 0, -0.7F}, {0.7F, 2, 0.7F}}, Blocks::sight)}};
  const std::array clouds{Circle{{0, -8}, 3}};
  const SightPolygon polygon = sight_polygon(space, up * 1.6F, {sight_radius}, clouds);
  EXPECT_TRUE(polygon.contains({10, 0}));
  EXPECT_TRUE(polygon.contains({-10, 0}));
  EXPECT_TRUE(polygon.contains({0, 15}));
  EXPECT_TRUE(polygon.contains({0, -4.8F}));
  EXPECT_FALSE(polygon.contains({0, -5.2F}));
  EXPECT_FALSE(polygon.contains({0, -15}));

  const SightPolygon within = sight_polygon(space, {0, 1.6F, -8}, {sight_radius}, clouds);
  EXPECT_NEAR(within.area(), std::numbers::pi * 4, 0.1);
}

}  // namespace
}  // namespace shackle
