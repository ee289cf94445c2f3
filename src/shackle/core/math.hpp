#pragma once

// Space is in metres and degrees. Y is up and north is -Z. Yaw 0 faces -Z, yaw 90 faces -X, and positive
// pitch looks up. Everything here gives the same bits on every platform, which the standard library's and
// glm's trigonometry do not: simulation code uses these functions and no others.

#include <glm/glm.hpp>

namespace shackle {

/// Mostly a map point or vector: X and Z of a `Vec3`.
using Vec2 = glm::vec2;
/// In metres. Y is up, and north is -Z.
using Vec3 = glm::vec3;
/// A colour, or a point for a `Mat4`.
using Vec4 = glm::vec4;
/// A rotation.
using Mat3 = glm::mat3;
/// A transform or a projection.
using Mat4 = glm::mat4;

inline constexpr Vec3 up{0, 1, 0};

float sin_degrees(float angle);
float cos_degrees(float angle);
/// In [-180, 180]; 0 for the origin.
float atan2_degrees(float y, float x);
/// The same direction, in [-180, 180).
float wrap_degrees(float angle);
/// Turns from one angle towards another by the shorter way.
inline float mix_degrees(float from, float to, float t) { return from + wrap_degrees(to - from) * t; }

Vec3 forward_of(float yaw);
Vec3 right_of(float yaw);
Vec3 direction_of(float yaw, float pitch);
float yaw_of(Vec3 direction);
float pitch_of(Vec3 direction);
/// Rolls about Z, then pitches about X, then yaws about Y. Takes -Z to `direction_of(yaw, pitch)`.
Mat3 rotation_of(float yaw, float pitch = 0, float roll = 0);

/// A map point is a position seen from above: [x, z].
inline Vec2 map_point(Vec3 position) { return {position.x, position.z}; }
inline Vec3 at_height(Vec2 point, float y) { return {point.x, y, point.y}; }
inline Vec3 flattened(Vec3 vector) { return {vector.x, 0, vector.z}; }

constexpr float square(float value) { return value * value; }

template <class Vec>
float length_squared(Vec vector) {
  return glm::dot(vector, vector);
}

/// The unit vector, or `fallback` for one too short to have a direction.
template <class Vec>
Vec normalized_or(Vec vector, Vec fallback = Vec{0}) {
  const float length = glm::length(vector);
  return length > 1e-6F ? vector / length : fallback;
}

/// Moves a number or vector towards a target by at most `step`.
template <class T>
T approach(T value, T target, float step) {
  const float distance = glm::length(target - value);
  return distance <= step ? target : value + (target - value) * (step / distance);
}

/// Where `value` lies between two ends, clamped to [0, 1].
inline float fraction_between(float from, float to, float value) {
  if (from == to) return value < from ? 0.0F : 1.0F;
  return glm::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

}  // namespace shackle
