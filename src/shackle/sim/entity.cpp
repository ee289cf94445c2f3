#include "shackle/sim/entity.hpp"

namespace shackle {

std::optional<float> Entity::hit_by(Vec3 from, Vec3 to) const {
  if (radius <= 0) return std::nullopt;
  float enters = 0;
  float leaves = 1;

  const Vec2 offset = map_point(from - position);
  const Vec2 way = map_point(to - from);
  const float outside = length_squared(offset) - square(radius);
  if (const float span = length_squared(way); span > 0) {
    const float nearest = -glm::dot(offset, way) / span;
    const float half_chord_squared = square(nearest) - outside / span;
    if (half_chord_squared < 0) return std::nullopt;
    enters = std::max(enters, nearest - std::sqrt(half_chord_squared));
    leaves = std::min(leaves, nearest + std::sqrt(half_chord_squared));
  } else if (outside > 0) {
    return std::nullopt;
  }

  const float start = from.y - position.y;
  if (const float rise = to.y - from.y; rise != 0) {
    enters = std::max(enters, std::min(-start / rise, (height - start) / rise));
    leaves = std::min(leaves, std::max(-start / rise, (height - start) / rise));
  } else if (start < 0 || start > height) {
    return std::nullopt;
  }
  return enters <= leaves ? std::optional{enters} : std::nullopt;
}

Entity mix(const Entity& from, const Entity& to, float t) {
  Entity entity = from;
  if (from.serial != to.serial) return entity;
  entity.position = glm::mix(from.position, to.position, t);
  entity.yaw = wrap_degrees(mix_degrees(from.yaw, to.yaw, t));
  entity.pitch = glm::mix(from.pitch, to.pitch, t);
  return entity;
}

}  // namespace shackle
