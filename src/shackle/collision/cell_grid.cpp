#include "shackle/collision/cell_grid.hpp"

#include <numeric>

namespace shackle {
namespace {

// A larger world gets larger cells, so that one far-off box cannot exhaust memory.
constexpr float most_cells_a_side = 512;
// Covers the rounding in the box tests, so that the broad phase never drops what the exact test would hit.
constexpr float slack_metres = 0.01F;

}  // namespace

CellGrid::CellGrid(std::span<const Box> boxes, float cell_metres) {
  if (boxes.empty()) return;
  for (const Box& box : boxes) bounds_.include(box.grown(Vec3{slack_metres}));
  const Vec2 extent = map_point(bounds_.size());
  cell_metres_ = std::max(cell_metres, std::max(extent.x, extent.y) / most_cells_a_side);
  size_ = glm::ivec2{extent / cell_metres_} + 1;

  const auto each_entry = [&](auto&& visit) {
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
      const Box box = boxes[index].grown(Vec3{slack_metres});
      const glm::ivec2 first = cell_of(box.min);
      const glm::ivec2 last = cell_of(box.max);
      const Entry entry{box, index, static_cast<std::uint16_t>(first.x), static_cast<std::uint16_t>(first.y)};
      for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) visit(index_of({column, row}), entry);
      }
    }
  };
  starts_.assign(index_of(size_ - 1) + 2, 0);
  each_entry([&](std::size_t cell, const Entry&) { ++starts_[cell + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  std::vector<std::uint32_t> next = starts_;
  each_entry([&](std::size_t cell, const Entry& entry) { entries_[next[cell]++] = entry; });
}

}  // namespace shackle
