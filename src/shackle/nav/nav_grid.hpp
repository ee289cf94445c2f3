#pragma once

#include <functional>
#include <span>

#include "shackle/collision/space.hpp"

namespace shackle {

/// Who a `NavGrid` is for.
struct GridBody {
  /// Kept clear around the middle of each cell. A body may be anywhere in its cell, so give a little more
  /// than its own.
  float radius = 0.6F;
  float height = 1.5F;
  float step_height = 0.45F;
  /// A flyer's: how far its underside is above the point that it starts from.
  std::optional<float> altitude{};

  static void fields(auto& field) {
    field("radius", &GridBody::radius, {0.25, 4});
    field("height", &GridBody::height, {0.5, 8});
    field("step_height", &GridBody::step_height, {0, 0.49});
    field("altitude", &GridBody::altitude, {0, 50});
  }
};

/// One layer of square cells that a body can get to from some starting points: the floor, or a level of the
/// air. It has one storey. Unlike a mesh, it takes obstacles of any shape from tick to tick: see
/// `GridRouter`. Never changes.
class NavGrid {
 public:
  using Cell = std::uint32_t;
  static constexpr Cell no_cell = ~Cell{0};
  static constexpr float cell_metres = 0.5F;
  /// Of a cell's neighbours, the first four share a side with it and the rest a corner.
  using Neighbours = std::array<Cell, 8>;
  /// Whether a walker may stand on a `Hit::surface`.
  using Footing = std::function<bool(std::uint16_t surface)>;

  /// It goes no further than `area`, seen from above.
  NavGrid(const Space& space, const Box& area, std::span<const Vec3> starts, const GridBody& body,
          const Footing& footing = {});

  const GridBody& body() const { return body_; }
  std::size_t size() const { return places_.size(); }
  /// The one under or over a point.
  Cell cell_at(Vec3 point) const {
    return cell_of(glm::ivec2{glm::floor((map_point(point) - origin_) / cell_metres)});
  }
  /// Its middle, at the height of the body's underside.
  Vec3 place(Cell cell) const { return places_[cell]; }
  const Neighbours& neighbours(Cell cell) const { return neighbours_[cell]; }

  /// Calls `visit(Cell)` for each whose middle may be in the area, seen from above.
  void each_in(const Box& area, auto&& visit) const {
    const glm::ivec2 low = glm::max(glm::ivec2{glm::floor((map_point(area.min) - origin_) / cell_metres)}, 0);
    const glm::ivec2 high =
        glm::min(glm::ivec2{glm::floor((map_point(area.max) - origin_) / cell_metres)}, extent_ - 1);
    for (int z = low.y; z <= high.y; ++z) {
      for (int x = low.x; x <= high.x; ++x) {
        if (const Cell cell = cell_of({x, z}); cell != no_cell) visit(cell);
      }
    }
  }

 private:
  bool covers(glm::ivec2 square) const {
    return square.x >= 0 && square.y >= 0 && square.x < extent_.x && square.y < extent_.y;
  }
  std::size_t slot_of(glm::ivec2 square) const {
    return static_cast<std::size_t>(square.y) * static_cast<std::size_t>(extent_.x) +
           static_cast<std::size_t>(square.x);
  }
  Cell cell_of(glm::ivec2 square) const { return covers(square) ? cells_[slot_of(square)] : no_cell; }
  /// Where the body would be at a map point, coming from that height.
  std::optional<Vec3> fit(Vec2 point, float height, const Space& space, const Footing& footing) const;
  void join(std::span<const glm::ivec2> squares);

  GridBody body_;
  Vec2 origin_;
  glm::ivec2 extent_;
  std::vector<Cell> cells_;  ///< By row, then column.
  std::vector<Vec3> places_;
  std::vector<Neighbours> neighbours_;
};

}  // namespace shackle
