#pragma once

// Exact geometry for the parkour bake, which cuts faces with planes instead of sampling them.

#include <span>
#include <vector>

#include "shackle/collision/brush.hpp"
#include "shackle/collision/cell_grid.hpp"

namespace shackle {

/// A convex solid, as its faces.
struct Polyhedron {
  std::vector<Face> faces;
  Box bounds;
};

/// The solids that block movement and never move. Threads can share one.
class Polyhedra {
 public:
  /// Each solid is what lies behind all its planes. Those that enclose no volume are left out.
  explicit Polyhedra(std::span<const std::vector<Plane>> solids);

  std::span<const Polyhedron> all() const { return solids_; }
  /// Those whose bounds overlap the area, in the order that they were given.
  std::vector<const Polyhedron*> near(const Box& area) const;

 private:
  std::vector<Polyhedron> solids_;
  CellGrid grid_;
};

/// A flat convex polygon's corners, in order.
using Outline = std::vector<Vec3>;

/// The part of a convex polygon that is behind all the planes, whose normals may have any length.
Outline clipped(std::span<const Vec3> outline, std::span<const Plane> planes);
Box bounds_around(std::span<const Vec3> points);

inline Plane flipped(const Plane& plane) { return {-plane.normal, -plane.offset}; }
/// Points away from the inside of an upward face, from the edge that its corners run along.
inline Vec2 outward_from(Vec3 from, Vec3 to) { return normalized_or(Vec2{from.z - to.z, to.x - from.x}); }

}  // namespace shackle
