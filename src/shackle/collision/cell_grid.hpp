#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shackle/core/shapes.hpp"

namespace shackle {

/// Huge instead of infinite along an axis with no motion, so that no product is NaN.
inline Vec3 safe_inverse(Vec3 motion) {
  const auto inverse = [](float value) { return std::abs(value) > 1e-12F ? 1 / value : 1e12F; };
  return {inverse(motion.x), inverse(motion.y), inverse(motion.z)};
}

/// A broad phase for boxes that stay where they are: square columns on the map, each listing what it holds.
/// Queries change nothing, so threads can share one.
class CellGrid {
 public:
  CellGrid() = default;
  CellGrid(std::span<const Box> boxes, float cell_metres);

  /// Calls `visit(index)` once for each box that overlaps `area`.
  void each_in(const Box& area, auto&& visit) const {
    if (!area.overlaps(bounds_)) return;
    const glm::ivec2 first = cell_of(area.min);
    const glm::ivec2 last = cell_of(area.max);
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) {
        for (const Entry& entry : entries_in({column, row})) {
          if (!entry.box.overlaps(area)) continue;
          // A box in several cells is reported from the first of them that the area covers.
          const bool first_column = column == first.x || column == entry.first_column;
          if (first_column && (row == first.y || row == entry.first_row)) visit(entry.index);
        }
      }
    }
  }

  /// Calls `visit(index)` for boxes on the segment, nearer cells first, some more than once. `reach` is the
  /// fraction of the segment that still matters: a visitor that lowers it ends the walk sooner.
  void each_along(Vec3 from, Vec3 motion, const float& reach, auto&& visit) const {
    const Vec3 inverse = safe_inverse(motion);
    const auto [start, end] = crossing(bounds_, from, inverse);
    if (bounds_.empty() || start > std::min(end, reach)) return;
    glm::ivec2 cell = cell_of(from + motion * start);
    const glm::ivec2 step{inverse.x > 0 ? 1 : -1, inverse.z > 0 ? 1 : -1};
    const Vec2 far_corner = map_point(bounds_.min) + Vec2{cell + glm::max(step, 0)} * cell_metres_;
    Vec2 next = (far_corner - map_point(from)) * map_point(inverse);
    const Vec2 stride = glm::abs(map_point(inverse)) * cell_metres_;
    while (cell.x >= 0 && cell.x < size_.x && cell.y >= 0 && cell.y < size_.y) {
      for (const Entry& entry : entries_in(cell)) {
        const auto [enter, leave] = crossing(entry.box, from, inverse);
        if (enter <= std::min(leave, reach)) visit(entry.index);
      }
      const int axis = next.x < next.y ? 0 : 1;
      if (next[axis] > std::min(end, reach)) return;
      cell[axis] += step[axis];
      next[axis] += stride[axis];
    }
  }

 private:
  struct Entry {
    Box box;
    std::uint32_t index = 0;
    std::uint16_t first_column = 0;
    std::uint16_t first_row = 0;
  };

  // The fractions at which a ray enters and leaves a box. It misses if the first is the greater.
  [[gnu::always_inline]] static std::pair<float, float> crossing(const Box& box, Vec3 from, Vec3 inverse) {
    const Vec3 a = (box.min - from) * inverse;
    const Vec3 b = (box.max - from) * inverse;
    const Vec3 enter = glm::min(a, b);
    const Vec3 leave = glm::max(a, b);
    return {std::max(std::max(enter.x, enter.y), std::max(enter.z, 0.0F)),
            std::min(std::min(leave.x, leave.y), leave.z)};
  }

  glm::ivec2 cell_of(Vec3 point) const {
    return glm::clamp(map_point(point - bounds_.min) / cell_metres_, Vec2{0}, Vec2{size_ - 1});
  }

  std::size_t index_of(glm::ivec2 cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.x) +
           static_cast<std::size_t>(cell.x);
  }

  std::span<const Entry> entries_in(glm::ivec2 cell) const {
    const std::size_t index = index_of(cell);
    return {entries_.data() + starts_[index], entries_.data() + starts_[index + 1]};
  }

  Box bounds_;
  float cell_metres_ = 1;
  glm::ivec2 size_{0};
  std::vector<std::uint32_t> starts_;
  std::vector<Entry> entries_;
};

}  // namespace shackle
