#pragma once

// The level slice of the world that an eye sees. It needs only a `Space`.

#include <span>
#include <vector>

#include "shackle/collision/space.hpp"

namespace shackle {

/// How far, and how finely, a sight polygon is traced.
struct SightFan {
  float radius = 20;
  int rays = 180;  ///< At least 3. A post that fits between two of them casts no shadow.
  /// How often the gap between two rays that disagree is halved, to find the edge. At 0 shadows flicker.
  int bisections = 5;
};

/// The part of the map that an eye sees.
struct SightPolygon {
  Vec2 eye{0};  ///< All of it is seen from here, so it is a fan of triangles around this map point.
  std::vector<Vec2> corners;  ///< By rising yaw, from north.

  float area() const;
  bool contains(Vec2 point) const;
};

/// `clouds` are seen only a little way into. An eye inside something that it passes, such as a bush, sees
/// out.
SightPolygon sight_polygon(const Space& space, Vec3 eye, const SightFan& fan,
                           std::span<const Circle> clouds = {});

}  // namespace shackle
