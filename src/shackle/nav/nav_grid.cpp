#include "shackle/nav/nav_grid.hpp"

namespace shackle {
namespace {

/// Corner 4 + n lies between sides n and n + 1.
constexpr std::array<std::array<int, 2>, 8> grid_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::size_t grid_sides = 4;
constexpr float least_floor_normal = 0.7F;

glm::ivec2 stepped(glm::ivec2 square, std::size_t way) {
  return square + glm::ivec2{grid_steps[way][0], grid_steps[way][1]};
}

}  // namespace

NavGrid::NavGrid(const Space& space, const Box& area, std::span<const Vec3> starts, const GridBody& body,
                 const Footing& footing)
    : body_(body),
      origin_(map_point(area.min)),
      extent_(glm::ceil(map_point(area.size()) / cell_metres)),
      cells_(slot_of({0, extent_.y}), no_cell) {
  std::vector<glm::ivec2> squares;  // By cell, which is also the order of the flood.
  const auto offer = [&](glm::ivec2 square, float height) {
    if (!covers(square) || cells_[slot_of(square)] != no_cell) return;
    const std::optional<Vec3> place =
        fit(origin_ + (Vec2{square} + 0.5F) * cell_metres, height, space, footing);
    if (!place) return;
    cells_[slot_of(square)] = static_cast<Cell>(places_.size());
    places_.push_back(*place);
    squares.push_back(square);
  };
  for (const Vec3 start : starts)
    offer(glm::ivec2{glm::floor((map_point(start) - origin_) / cell_metres)},
          start.y + body.altitude.value_or(0));
  for (std::size_t cell = 0; cell < squares.size(); ++cell) {
    for (std::size_t way = 0; way < grid_sides; ++way) offer(stepped(squares[cell], way), places_[cell].y);
  }
  join(squares);
}

std::optional<Vec3> NavGrid::fit(Vec2 point, float height, const Space& space, const Footing& footing) const {
  Vec3 place = at_height(point, height);
  const float step = body_.altitude ? 0 : body_.step_height + skin;
  if (!body_.altitude) {
    const Hit floor = space.ray(place + up * step, place - up * step, Blocks::movement);
    if (!floor || floor.normal.y < least_floor_normal || (footing && !footing(floor.surface)))
      return std::nullopt;
    place.y += step * (1 - 2 * floor.fraction);
  }
  const Vec3 half{body_.radius, 0, body_.radius};
  if (space.overlaps({place - half + up * step, place + half + up * body_.height})) return std::nullopt;
  return place;
}

void NavGrid::join(std::span<const glm::ivec2> squares) {
  neighbours_.resize(size());
  for (std::size_t cell = 0; cell < size(); ++cell) {
    Neighbours& near = neighbours_[cell];
    for (std::size_t way = 0; way < near.size(); ++way) {
      const Cell other = cell_of(stepped(squares[cell], way));
      const bool level =
          other != no_cell && std::abs(places_[other].y - places_[cell].y) <= body_.step_height + skin;
      const bool cuts_a_corner =
          way >= grid_sides && (near[way - grid_sides] == no_cell || near[(way + 1) % grid_sides] == no_cell);
      near[way] = level && !cuts_a_corner ? other : no_cell;
    }
  }
}

}  // namespace shackle
