#pragma once

#include <limits>

#include "shackle/core/fields.hpp"
#include "shackle/core/math.hpp"

namespace shackle {

/// An axis-aligned box. The default one is empty, so that `include` can grow it.
struct Box {
  Vec3 min{std::numeric_limits<float>::max()};
  Vec3 max{std::numeric_limits<float>::lowest()};

  static Box around(Vec3 centre, Vec3 half_size) { return {centre - half_size, centre + half_size}; }

  bool empty() const { return min.x > max.x; }
  Vec3 centre() const { return (min + max) * 0.5F; }
  Vec3 size() const { return max - min; }
  Vec3 nearest_to(Vec3 point) const { return glm::clamp(point, min, max); }
  Box grown(Vec3 margin) const { return {min - margin, max + margin}; }
  Box moved(Vec3 offset) const { return {min + offset, max + offset}; }
  bool contains(Vec3 point) const { return overlaps({point, point}); }
  /// Touching counts.
  bool overlaps(const Box& other) const {
    return min.x <= other.max.x && max.x >= other.min.x && min.z <= other.max.z && max.z >= other.min.z &&
           min.y <= other.max.y && max.y >= other.min.y;
  }
  void include(Vec3 point) { include(Box{point, point}); }
  void include(const Box& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }

  bool operator==(const Box&) const = default;
  static void fields(auto& field) {
    field("min", &Box::min, required());
    field("max", &Box::max, required());
  }
};

/// Bounds the half-space `dot(normal, point) <= offset`. The normal is a unit vector and points out.
struct Plane {
  Vec3 normal = up;
  float offset = 0;

  float distance_to(Vec3 point) const { return glm::dot(normal, point) - offset; }

  bool operator==(const Plane&) const = default;
  static void fields(auto& field) {
    field("normal", &Plane::normal, {-1.001, 1.001});
    field("offset", &Plane::offset, {-1e5, 1e5});
  }
};

/// A circle on the map.
struct Circle {
  Vec2 centre{0};
  float radius = 0;

  bool contains(Vec2 point) const { return length_squared(point - centre) <= square(radius); }

  bool operator==(const Circle&) const = default;
  static void fields(auto& field) {
    field("centre", &Circle::centre);
    field("radius", &Circle::radius, {0, 1e5});
  }
};

/// A rotation followed by a move.
struct Transform {
  Vec3 position{0};
  Mat3 rotation{1};

  Vec3 to_world(Vec3 local) const { return position + rotation * local; }
  Vec3 to_local(Vec3 world) const { return (world - position) * rotation; }
  Plane to_world(const Plane& local) const {
    const Vec3 normal = rotation * local.normal;
    return {normal, local.offset + glm::dot(normal, position)};
  }
  /// The transform of a child that is placed in this one's frame.
  Transform operator*(const Transform& child) const {
    return {to_world(child.position), rotation * child.rotation};
  }
};

}  // namespace shackle
