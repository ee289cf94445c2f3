#include "shackle/gameplay/zone.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace shackle {
namespace {

// Past either bound, the plan falls back on a choice that is sure to fit.
constexpr int most_first_circle_draws = 4096;
constexpr int most_plans = 1024;

// Negative outside. The loop may run either way round.
float depth_inside(const Boundary& boundary, Vec2 point) {
  const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
  const float turn = cross(boundary[1] - boundary[0], boundary[2] - boundary[1]) < 0 ? -1.0F : 1.0F;
  float depth = std::numeric_limits<float>::max();
  for (std::size_t side = 0; side < 4; ++side) {
    const Vec2 along = normalized_or(boundary[(side + 1) % 4] - boundary[side]);
    depth = std::min(depth, turn * cross(along, point - boundary[side]));
  }
  return depth;
}

Box extent_of(const Boundary& boundary) {
  Box box;
  for (const Vec2 corner : boundary) box.include(at_height(corner, 0));
  return box;
}

// Depth inside a convex loop is concave, so a grid that keeps narrowing on its best point finds the deepest.
Vec2 deepest_point(const Boundary& boundary) {
  const Box extent = extent_of(boundary);
  Vec2 best = map_point(extent.centre());
  Vec2 step = map_point(extent.size()) / 8.0F;
  for (int round = 0; round < 24; ++round, step *= 0.6F) {
    const Vec2 middle = best;
    for (int row = -4; row <= 4; ++row) {
      for (int column = -4; column <= 4; ++column) {
        const Vec2 point = middle + step * Vec2{column, row};
        if (depth_inside(boundary, point) > depth_inside(boundary, best)) best = point;
      }
    }
  }
  return best;
}

Circle first_circle(const Boundary& boundary, float radius, Random& random) {
  const Box inset = extent_of(boundary).grown(Vec3{-radius, 0, -radius});
  for (int draw = 0; draw < most_first_circle_draws; ++draw) {
    const float x = random.uniform(inset.min.x, inset.max.x);
    const Vec2 centre{x, random.uniform(inset.min.z, inset.max.z)};
    if (depth_inside(boundary, centre) >= radius) return {centre, radius};
  }
  return {deepest_point(boundary), radius};
}

std::vector<Circle> draw_circles(const ZoneSettings& settings, const Boundary& boundary, Random& random) {
  // A stream for each circle, so that those announced do not give away the next.
  const std::uint64_t seed = random.next_seed();
  const Vec2 middle = settings.drift < 1 ? deepest_point(boundary) : Vec2{0};
  std::vector<Circle> circles;
  for (const ZonePhase& phase : settings.phases) {
    Random own = Random::secret(seed, "circle", circles.size());
    const float radius = phase.diameter / 2;
    if (circles.empty()) {
      const Vec2 drawn = first_circle(boundary, radius, own).centre;
      circles.push_back({glm::mix(middle, drawn, settings.drift), radius});
    } else {
      circles.push_back(
          {circles.back().centre + own.in_disc(circles.back().radius - radius) * settings.drift, radius});
    }
  }
  return circles;
}

// Pulls the circles towards the nearest ground, each as far as nesting allows.
void pull_to_ground(std::vector<Circle>& circles, std::span<const Vec3> ground) {
  const auto distance = [&](Vec3 point) { return length_squared(map_point(point) - circles[0].centre); };
  const Vec2 goal = map_point(*std::ranges::min_element(ground, {}, distance));
  for (std::size_t index = 1; index < circles.size(); ++index) {
    const Circle& outer = circles[index - 1];
    circles[index].centre = approach(outer.centre, goal, outer.radius - circles[index].radius);
  }
}

std::vector<Circle> draw_circles_on_ground(const ZoneSettings& settings, const Boundary& boundary,
                                           std::span<const Vec3> ground, Random& random) {
  std::vector<Circle> circles;
  for (int plan = 0; plan < most_plans; ++plan) {
    circles = draw_circles(settings, boundary, random);
    const Circle last{circles.back().centre, std::max(circles.back().radius, settings.ground_diameter / 2)};
    if (ground.empty() ||
        std::ranges::any_of(ground, [&](Vec3 point) { return last.contains(map_point(point)); }))
      return circles;
  }
  pull_to_ground(circles, ground);
  return circles;
}

Circle around_everything(const Boundary& boundary) {
  const Box extent = extent_of(boundary);
  // With room to spare, for whoever has strayed past a corner.
  return {map_point(extent.centre()), glm::length(extent.size()) * 0.53F};
}

}  // namespace

void ZoneSettings::prepare(Complaints& complaints) const {
  if (phases.empty()) complaints.add("phases", "expected at least one phase");
  for (std::size_t index = 1; index < phases.size(); ++index) {
    if (phases[index].diameter <= phases[index - 1].diameter) continue;
    complaints.add(fmt::format("phases[{}].diameter", index),
                   fmt::format("a zone cannot grow: expected at most {}, found {}",
                               phases[index - 1].diameter, phases[index].diameter));
  }
}

Circle ZoneStage::wall_at(float tick) const {
  const float closed =
      fraction_between(static_cast<float>(shrink_start), static_cast<float>(shrink_end), tick);
  return {glm::mix(from.centre, safe.centre, closed), glm::mix(from.radius, safe.radius, closed)};
}

bool ZoneStage::hurts(Vec2 point, Tick tick) const {
  const Circle wall = wall_at(static_cast<float>(tick));
  return phase > 0 && (wall.radius <= 0 || !wall.contains(point));
}

float widest_diameter(const Boundary& boundary) {
  return 2 * depth_inside(boundary, deepest_point(boundary));
}

std::vector<ZoneStage> plan_zone(const ZoneSettings& settings, const Boundary& boundary,
                                 std::span<const Vec3> ground, Random& random) {
  const std::vector<Circle> circles = draw_circles_on_ground(settings, boundary, ground, random);
  std::vector<ZoneStage> stages;
  ZoneStage stage;
  stage.safe = around_everything(boundary);
  for (const ZonePhase& phase : settings.phases) {
    stage.from = stage.safe;
    stage.safe = circles[stages.size()];
    ++stage.phase;
    stage.announced = stage.shrink_end + to_ticks(phase.delay_seconds);
    stage.shrink_start = stage.announced + to_ticks(phase.wait_seconds);
    stage.shrink_end = stage.shrink_start + to_ticks(phase.shrink_seconds);
    stage.damage_per_second = phase.damage_per_second;
    stages.push_back(stage);
  }
  return stages;
}

}  // namespace shackle
