#include "shackle/collision/ledges.hpp"

namespace shackle {
namespace {

// About the size of a body's query, so that one seldom reads more than four cells.
constexpr float ledge_cell_metres = 4;

float fraction_along(Vec2 from, Vec2 to, Vec2 point) {
  const float span = length_squared(to - from);
  return span > 0 ? glm::dot(point - from, to - from) / span : 0;
}

Box bounds_of(const Ledge& ledge) { return {glm::min(ledge.a, ledge.b), glm::max(ledge.a, ledge.b)}; }

Box bounds_of(const LowArea& area) {
  Box bounds;
  for (const Vec2 corner : area.footprint) bounds.include(at_height(corner, area.floor));
  return bounds.empty() ? Box{Vec3{0}, Vec3{0}} : bounds;
}

CellGrid grid_of(const auto& things) {
  std::vector<Box> boxes;
  boxes.reserve(things.size());
  for (const auto& thing : things) boxes.push_back(bounds_of(thing));
  return {boxes, ledge_cell_metres};
}

}  // namespace

float Ledge::fraction_at(Vec2 point) const { return fraction_along(map_point(a), map_point(b), point); }

Vec2 LowArea::nearest_to(Vec2 point) const {
  Vec2 nearest{std::numeric_limits<float>::max()};
  bool left_of_a_side = false;
  bool right_of_a_side = false;
  for (std::size_t side = 0; side < footprint.size(); ++side) {
    const Vec2 from = footprint[side];
    const Vec2 to = footprint[(side + 1) % footprint.size()];
    const float turn = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    left_of_a_side = left_of_a_side || turn > 0;
    right_of_a_side = right_of_a_side || turn < 0;
    const Vec2 on_side = glm::mix(from, to, glm::clamp(fraction_along(from, to, point), 0.0F, 1.0F));
    if (side == 0 || length_squared(on_side - point) < length_squared(nearest - point)) nearest = on_side;
  }
  return left_of_a_side != right_of_a_side ? point : nearest;
}

LedgeIndex::LedgeIndex(std::vector<Ledge> ledges, std::vector<LowArea> low_areas)
    : ledges_(std::move(ledges)),
      low_areas_(std::move(low_areas)),
      ledge_grid_(grid_of(ledges_)),
      low_grid_(grid_of(low_areas_)) {}

}  // namespace shackle
