#include "shackle/modes/royale/island/growth.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace shackle::royale {
namespace {

/// Nearly equal numbers of seats get the same island, and so share its bake.
constexpr float width_step_metres = 20;
constexpr float least_half_width = 20;

/// Adds as much of one copy of the drawn plan as fits.
void add_copy(const IslandPlan& drawn, Vec2 shift, int number, IslandPlan& plan) {
  const auto on_land = [&](Vec2 point, Vec2 size = Vec2{0}) {
    return glm::all(glm::lessThanEqual(glm::abs(point) + size / 2.0F, Vec2{plan.half_width + plan.shore.x}));
  };
  // The shore runs right past what was drawn on it, unless it has moved inwards.
  const bool whole = shift == Vec2{0} && plan.half_width >= drawn.half_width;
  for (Plot place : drawn.places) {
    place.at += shift;
    if (number > 1) place.name = fmt::format("{} {}", place.name, number);
    if (whole || on_land(place.at, place.size)) plan.places.push_back(std::move(place));
  }
  for (Landform form : drawn.landforms) {
    form.from += shift;
    form.to += shift;
    if (whole || on_land(form.from) || on_land(form.to)) plan.landforms.push_back(form);
  }
  for (Road road : drawn.roads) {
    for (Vec2& point : road.through) point += shift;
    if (whole || std::ranges::all_of(road.through, on_land)) plan.roads.push_back(std::move(road));
  }
  for (const Circle& clearing : drawn.clearings)
    plan.clearings.push_back({clearing.centre + shift, clearing.radius});
}

}  // namespace

float island_width(const IslandPlan& plan, int seats) {
  if (plan.width) return *plan.width;
  const auto extra_seats = static_cast<float>(std::max(seats - plan.drawn_for_seats, 0));
  const float wanted = std::sqrt(square(plan.drawn_width()) + extra_seats * plan.area_per_seat);
  return plan.drawn_width() +
         std::round((wanted - plan.drawn_width()) / width_step_metres) * width_step_metres;
}

IslandPlan resized(const IslandPlan& plan, float width) {
  if (width == plan.drawn_width()) return plan;
  IslandPlan made = plan;
  made.half_width = std::max(width / 2 - plan.shore.y, least_half_width);
  made.shore = glm::min(plan.shore, width / 2 - made.half_width);
  made.places.clear();
  made.landforms.clear();
  made.roads.clear();
  made.clearings.clear();

  add_copy(plan, Vec2{0}, 1, made);
  const float period = 2 * plan.reach();
  const int rings = static_cast<int>(std::round(width / 2 / period));
  int number = 1;
  for (int row = -rings; row <= rings; ++row) {
    for (int column = -rings; column <= rings; ++column) {
      if (row != 0 || column != 0) add_copy(plan, Vec2{column, row} * period, ++number, made);
    }
  }

  const auto scaled = [share = square(width / plan.drawn_width())](int count) {
    return static_cast<int>(std::round(static_cast<float>(count) * share));
  };
  made.outpost_count = scaled(plan.outpost_count);
  for (Scatter& scatter : made.scatter) scatter.count = scaled(scatter.count);
  return made;
}

}  // namespace shackle::royale
