#include "shackle/nav/grid_router.hpp"

namespace shackle {
namespace {

/// How far from a goal that is off the grid, such as someone on a crate, a cell is looked for.
constexpr float goal_search_metres = 5;
/// A search for a goal that has since moved by this share of the way to it still serves.
constexpr float stale_goal_share = 0.15F;
/// Further goals get a search even if they are in plain view, since a crowd shares that.
constexpr float straight_metres = 20;
constexpr std::size_t cells_looked_ahead = 16;

float step_metres(std::size_t way) { return NavGrid::cell_metres * (way < 4 ? 1.0F : 1.4142135F); }

}  // namespace

GridRouter::GridRouter(const NavGrid& grid) : grid_(&grid), tolls_(grid.size()) {}

void GridRouter::forget_fields() {
  for (Field& field : fields_) field.goal = NavGrid::no_cell;
}

void GridRouter::clear_obstacles() {
  std::ranges::fill(tolls_, 0.0F);
  forget_fields();
}

void GridRouter::bar(const Box& box) {
  grid_->each_in(box.grown(Vec3{grid_->body().radius - NavGrid::cell_metres / 2}),
                 [&](Cell cell) { tolls_[cell] = barred; });
  forget_fields();
}

void GridRouter::add_toll(const Circle& circle, float metres) {
  const Circle taken{circle.centre, circle.radius + grid_->body().radius};
  grid_->each_in(Box::around(at_height(taken.centre, 0), Vec3{taken.radius}), [&](Cell cell) {
    if (taken.contains(map_point(grid_->place(cell)))) tolls_[cell] += metres;
  });
  forget_fields();
}

NavGrid::Cell GridRouter::nearest_cell(Vec3 point, float metres) const {
  Cell best = grid_->cell_at(point);
  if (is_open(best)) return best;
  best = NavGrid::no_cell;
  float least = square(metres);
  grid_->each_in(Box::around(point, Vec3{metres}), [&](Cell cell) {
    const float distance = length_squared(map_point(grid_->place(cell) - point));
    if (distance >= least || !is_open(cell)) return;
    least = distance;
    best = cell;
  });
  return best;
}

std::optional<Vec3> GridRouter::nearest(Vec3 point, float metres) const {
  const Cell cell = nearest_cell(point, metres);
  return cell != NavGrid::no_cell ? std::optional{grid_->place(cell)} : std::nullopt;
}

bool GridRouter::near_toll(Vec3 point) const {
  const Cell cell = grid_->cell_at(point);
  return cell != NavGrid::no_cell &&
         (is_tolled(cell) ||
          std::ranges::any_of(grid_->neighbours(cell), [this](Cell next) { return is_tolled(next); }));
}

bool GridRouter::costs_under(Vec3 from, Vec3 to, float toll) const {
  const int steps = 1 + static_cast<int>(glm::length(map_point(to - from)) / (NavGrid::cell_metres / 2));
  const Cell first = grid_->cell_at(from);
  Cell last = first;
  for (int step = 1; step <= steps && last != NavGrid::no_cell; ++step) {
    const Cell cell =
        grid_->cell_at(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
    if (cell == last) continue;
    if (cell == NavGrid::no_cell || tolls_[cell] >= toll ||
        std::ranges::count(grid_->neighbours(last), cell) == 0)
      return false;
    last = cell;
  }
  return first != NavGrid::no_cell;
}

Vec3 GridRouter::slide(Vec3 from, Vec2 motion) const {
  const Cell here = grid_->cell_at(from);
  if (here == NavGrid::no_cell) return from;
  const Vec2 along_x{motion.x, 0};
  const Vec2 along_z{0, motion.y};
  const bool mostly_x = std::abs(motion.x) > std::abs(motion.y);
  for (const Vec2 part : {motion, mostly_x ? along_x : along_z, mostly_x ? along_z : along_x}) {
    const Vec3 to = from + at_height(part, 0);
    const Cell cell = grid_->cell_at(to);
    if (cell == here || (is_open(cell) && std::ranges::count(grid_->neighbours(here), cell) > 0))
      return at_height(map_point(to), grid_->place(cell).y);
  }
  return from;
}

GridRouter::Field& GridRouter::field_for(Cell goal, float tolerance_metres) {
  const Vec3 place = grid_->place(goal);
  auto* field = std::ranges::find_if(fields_, [&](const Field& kept) {
    return kept.goal == goal || (kept.goal != NavGrid::no_cell &&
                                 glm::distance(grid_->place(kept.goal), place) <= tolerance_metres &&
                                 is_clear(grid_->place(kept.goal), place));
  });
  if (field == fields_.end()) {
    field = std::ranges::min_element(fields_, {}, &Field::used);
    field->goal = goal;
    field->metres.assign(grid_->size(), barred);
    field->metres[goal] = 0;
    field->open.assign(1, {0.0F, goal});
  }
  field->used = ++uses_;
  return *field;
}

bool GridRouter::extend(Field& field, Cell to) const {
  while (!field.open.empty() && field.open.front().first < field.metres[to]) {
    std::ranges::pop_heap(field.open, std::greater{});
    const auto [metres, cell] = field.open.back();
    field.open.pop_back();
    if (metres > field.metres[cell]) continue;
    const NavGrid::Neighbours& near = grid_->neighbours(cell);
    for (std::size_t way = 0; way < near.size(); ++way) {
      if (near[way] == NavGrid::no_cell) continue;
      const float further = metres + step_metres(way) + tolls_[near[way]];
      if (further >= field.metres[near[way]]) continue;
      field.metres[near[way]] = further;
      field.open.emplace_back(further, near[way]);
      std::ranges::push_heap(field.open, std::greater{});
    }
  }
  return field.metres[to] != barred;
}

NavGrid::Cell GridRouter::downhill(const Field& field, Cell cell) const {
  Cell best = cell;
  float least = barred;
  const NavGrid::Neighbours& near = grid_->neighbours(cell);
  for (std::size_t way = 0; way < near.size() && cell != field.goal; ++way) {
    if (near[way] == NavGrid::no_cell || field.metres[near[way]] + step_metres(way) >= least) continue;
    least = field.metres[near[way]] + step_metres(way);
    best = near[way];
  }
  return best;
}

std::optional<Vec3> GridRouter::waypoint(Vec3 from, Vec3 goal) {
  const float distance = glm::length(map_point(goal - from));
  if (distance < straight_metres && is_clear(from, goal)) return goal;
  const Cell start = nearest_cell(from, grid_->body().radius + NavGrid::cell_metres);
  const Cell end = nearest_cell(goal, goal_search_metres);
  if (start == NavGrid::no_cell || end == NavGrid::no_cell) return std::nullopt;
  Field& field = field_for(end, distance * stale_goal_share);
  if (!extend(field, start)) return std::nullopt;

  std::array<Cell, cells_looked_ahead> ahead{};
  Cell cell = start;
  for (Cell& next : ahead) next = cell = downhill(field, cell);
  for (std::size_t count = ahead.size(); count > 1; count -= (count + 3) / 4) {
    if (is_clear(from, grid_->place(ahead[count - 1]))) return grid_->place(ahead[count - 1]);
  }
  return grid_->place(ahead[0]);
}

}  // namespace shackle
