#pragma once

#include "shackle/nav/nav_grid.hpp"

namespace shackle {

/// Finds ways over a `NavGrid` for one match, around obstacles that come and go. It searches outwards from a
/// goal, only as far as it has been asked from, and keeps the last few searches: so a crowd with one goal
/// costs one search.
class GridRouter {
 public:
  /// With more goals than this in use at once, the stalest search is done again when it is next needed.
  static constexpr std::size_t most_fields = 8;

  /// Borrows the grid.
  explicit GridRouter(const NavGrid& grid);

  const NavGrid& grid() const { return *grid_; }

  void clear_obstacles();
  /// Nothing passes the box, seen from above, such as a shut door.
  void bar(const Box& box);
  /// Each cell that the circle takes up counts as this many metres more. A way leads through it only to save
  /// more.
  void add_toll(const Circle& circle, float metres);

  /// The place of the nearest cell that is not barred, if there is one that near.
  std::optional<Vec3> nearest(Vec3 point, float metres) const;
  bool has_toll(Vec3 point) const { return is_tolled(grid_->cell_at(point)); }
  /// Or one of its cell's neighbours has. Where this is false, a body touches nothing that was given a toll.
  bool near_toll(Vec3 point) const;
  /// Whether a straight line between two points keeps to cells with no bar or toll.
  bool is_clear(Vec3 from, Vec3 to) const { return costs_under(from, to, std::numeric_limits<float>::min()); }
  /// The same, whatever the tolls.
  bool is_passable(Vec3 from, Vec3 to) const { return costs_under(from, to, barred); }
  /// Where a body ends up that tries to move, sliding along what stops it. The motion is less than a cell's
  /// width.
  Vec3 slide(Vec3 from, Vec2 motion) const;
  /// A point to head straight for, on the way to the goal or the nearest place to it. None if there is no
  /// way.
  std::optional<Vec3> waypoint(Vec3 from, Vec3 goal);

 private:
  using Cell = NavGrid::Cell;
  struct Field {
    Cell goal = NavGrid::no_cell;
    std::uint64_t used = 0;
    std::vector<float> metres;  ///< By cell. Final where it is no more than the least in `open`.
    std::vector<std::pair<float, Cell>> open;  ///< A heap.
  };

  bool is_open(Cell cell) const { return cell != NavGrid::no_cell && tolls_[cell] != barred; }
  bool is_tolled(Cell cell) const { return is_open(cell) && tolls_[cell] > 0; }
  bool costs_under(Vec3 from, Vec3 to, float toll) const;
  Cell nearest_cell(Vec3 point, float metres) const;
  Field& field_for(Cell goal, float tolerance_metres);
  /// Returns whether the cell can be reached.
  bool extend(Field& field, Cell to) const;
  Cell downhill(const Field& field, Cell cell) const;
  void forget_fields();

  static constexpr float barred = std::numeric_limits<float>::infinity();

  const NavGrid* grid_;
  std::vector<float> tolls_;  ///< By cell.
  std::array<Field, most_fields> fields_;
  std::uint64_t uses_ = 0;
};

}  // namespace shackle
