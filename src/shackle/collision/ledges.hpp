#pragma once

#include <span>
#include <vector>

#include "shackle/collision/cell_grid.hpp"

namespace shackle {

/// A stretch of a solid's top edge that a body may be able to get over. A rail has one for each side.
struct Ledge {
  Vec3 a{0};
  Vec3 b{0};
  Vec2 outward{0, 1};  ///< A unit map vector, square to the edge, towards the side that climbers come from.
  bool leap = false;   ///< It can be reached across a gap, so a body in the air catches it unasked.

  /// How far along from `a` to `b` the nearest point on the map is. Outside [0, 1] past either end.
  float fraction_at(Vec2 point) const;
  Vec3 point_at(float fraction) const { return glm::mix(a, b, glm::clamp(fraction, 0.0F, 1.0F)); }
  float map_length() const { return glm::length(map_point(b - a)); }

  bool operator==(const Ledge&) const = default;
  static void fields(auto& field) {
    field("a", &Ledge::a, {-1e4, 1e4});
    field("b", &Ledge::b, {-1e4, 1e4});
    field("outward", &Ledge::outward, {-1.001, 1.001});
    field("leap", &Ledge::leap);
  }
};

/// Floor whose ceiling lets a body pass only crouched or sliding.
struct LowArea {
  FixedVector<Vec2, 8> footprint;  ///< Convex, wound either way: the part of the map under that ceiling.
  float floor = 0;
  float ceiling = 0;

  /// The point itself if it is in the footprint.
  Vec2 nearest_to(Vec2 point) const;

  bool operator==(const LowArea&) const = default;
  static void fields(auto& field) {
    field("footprint", &LowArea::footprint, {-1e4, 1e4});
    field("floor", &LowArea::floor, {-1e4, 1e4});
    field("ceiling", &LowArea::ceiling, {-1e4, 1e4});
  }
};

/// A place in the list that a `LedgeIndex` was made from. A large level has more ledges than an `Id` counts.
using LedgeNumber = std::uint32_t;

/// Finds the ledges and low areas near a body. Queries allocate nothing, and threads can share one.
class LedgeIndex {
 public:
  LedgeIndex() = default;
  LedgeIndex(std::vector<Ledge> ledges, std::vector<LowArea> low_areas);

  std::span<const Ledge> ledges() const { return ledges_; }
  std::span<const LowArea> low_areas() const { return low_areas_; }

  /// Calls `visit(LedgeNumber, const Ledge&)` once for each ledge whose bounds overlap the area.
  void each_ledge_in(const Box& area, auto&& visit) const {
    ledge_grid_.each_in(area, [&](std::uint32_t number) { visit(number, ledges_[number]); });
  }
  /// Calls `visit(const LowArea&)` once for each low area whose floor's bounds overlap the area.
  void each_low_area_in(const Box& area, auto&& visit) const {
    low_grid_.each_in(area, [&](std::uint32_t number) { visit(low_areas_[number]); });
  }

 private:
  std::vector<Ledge> ledges_;
  std::vector<LowArea> low_areas_;
  CellGrid ledge_grid_;
  CellGrid low_grid_;
};

}  // namespace shackle
