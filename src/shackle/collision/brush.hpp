#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shackle/collision/lanes.hpp"
#include "shackle/collision/space.hpp"

namespace shackle {

/// One side of a convex solid. Its corners run counter-clockwise, seen from outside.
struct Face {
  Plane plane;
  std::vector<Vec3> corners;
};

/// The faces of the solid behind all the planes; planes that cut nothing off give none. Empty if the solid
/// has no volume or is open.
std::vector<Face> faces_of(std::span<const Plane> planes);

std::vector<Plane> planes_of(const Box& box);
/// The planes of the convex hull of a few dozen points at most. Empty if the points are all in one plane.
std::vector<Plane> hull_of(std::span<const Vec3> points);

/// A convex solid at any angle, ready for rays and box sweeps.
class Brush {
 public:
  /// None if the planes enclose no volume.
  static std::optional<Brush> make(std::span<const Plane> planes, Blocks blocks = Blocks::everything,
                                   std::uint16_t surface = 0);
  /// The box must have volume.
  static Brush make(const Box& box, Blocks blocks = Blocks::everything, std::uint16_t surface = 0);

  const Box& bounds() const { return bounds_; }
  Blocks blocks() const { return blocks_; }
  std::span<const Plane> faces() const { return std::span{planes_}.first(face_count_); }

  /// Each shortens `hit` if this brush comes sooner. To test a moved brush, move the start the other way.
  void clip_ray(Vec3 from, Vec3 motion, Hit& hit) const;
  void clip_sweep(Vec3 centre, Vec3 half_size, Vec3 motion, Hit& hit) const;
  /// Whether it blocks sight along a segment. An eye inside something that bodies pass, such as a bush, sees
  /// out.
  bool hides(Vec3 eye, Vec3 to) const;
  /// The same for eight segments at once, with the brush moved by `offset`.
  LaneSet hides(const PointLanes& eyes, const PointLanes& to, Vec3 offset) const;

 private:
  Brush() = default;
  void add_bevels(std::span<const Face> faces);

  Box bounds_;
  /// The faces, then bevels: planes that only touch the solid, and keep a box from hitting thin air past its
  /// edges.
  std::vector<Plane> planes_;
  std::uint16_t face_count_ = 0;
  std::uint16_t surface_ = 0;
  Blocks blocks_ = Blocks::everything;
};

}  // namespace shackle
