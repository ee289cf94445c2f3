#include "shackle/level/floor_plan.hpp"

namespace shackle {
namespace {

/// Above the floor: under lintels, so that doorways show.
constexpr float cut_metres = 2.05F;
constexpr float shown_metres = 3.5F;
/// An upper floor hides a lower one unless it is this much further off.
constexpr float overhang_metres = 1.2F;
constexpr float any_height = 1e4F;

}  // namespace

FloorPlan::FloorPlan(const Level& level) : level_(&level) {
  if (!level.storeyed) return;
  std::vector<Box> points;
  points.reserve(level.footholds.size());
  for (const Vec3 foothold : level.footholds) points.push_back({foothold, foothold});
  footholds_ = CellGrid{points, shown_metres};
}

std::optional<float> FloorPlan::ceiling_over(Vec2 point) const {
  if (!level_->storeyed) return level_->starts.empty() ? any_height : level_->starts.front().y + cut_metres;
  const auto each_near = [&](float metres, auto&& visit) {
    footholds_.each_in(Box::around(at_height(point, 0), {metres, any_height, metres}),
                       [&](std::uint32_t index) {
                         const Vec3 foothold = level_->footholds[index];
                         if (const float apart = glm::distance(map_point(foothold), point); apart <= metres)
                           visit(foothold, apart);
                       });
  };
  float nearest = shown_metres;
  each_near(shown_metres, [&](Vec3 /*foothold*/, float apart) { nearest = std::min(nearest, apart); });
  std::optional<float> ceiling;
  each_near(std::min(std::max(nearest, overhang_metres), shown_metres), [&](Vec3 foothold, float /*apart*/) {
    ceiling = std::max(ceiling.value_or(-any_height), foothold.y + cut_metres);
  });
  return ceiling;
}

bool FloorPlan::is_near_a_floor(const Box& surface) const {
  bool near = !level_->storeyed;
  footholds_.each_in(surface.grown({overhang_metres, cut_metres, overhang_metres}),
                     [&](std::uint32_t /*index*/) { near = true; });
  return near;
}

}  // namespace shackle
