#pragma once

// Conversions between colours, vectors and the bytes that GL reads.

#include <array>

#include "shackle/core/colour.hpp"

namespace shackle::render {

/// Red, green and blue in [0, 1], still in sRGB.
inline Vec3 channels_of(Colour colour) { return Vec3{colour.red, colour.green, colour.blue} / 255.0F; }

/// Squaring is near enough to the sRGB curve, and the shaders undo it with a square root.
inline Vec3 linear_of(Colour colour) { return channels_of(colour) * channels_of(colour); }

/// Clamps to [0, 1] and scales to a byte.
inline std::uint8_t unit_byte(float value) {
  const float rounded_up = glm::clamp(value, 0.0F, 1.0F) * 255 + 0.5F;
  return static_cast<std::uint8_t>(rounded_up);
}

inline Colour colour_from(Vec3 channels) {
  return {unit_byte(channels.x), unit_byte(channels.y), unit_byte(channels.z)};
}

/// From one colour to another, with the first one's alpha.
inline Colour mix_colours(Colour own, Colour other, float share) {
  Colour mixed = colour_from(glm::mix(channels_of(own), channels_of(other), share));
  mixed.alpha = own.alpha;
  return mixed;
}

/// A unit vector as normalised signed bytes, padded to four.
using PackedDirection = std::array<std::int8_t, 4>;

inline PackedDirection packed_direction(Vec3 direction) {
  const Vec3 scaled = glm::round(direction * 127.0F);
  return {static_cast<std::int8_t>(scaled.x), static_cast<std::int8_t>(scaled.y),
          static_cast<std::int8_t>(scaled.z), 0};
}

/// Vertices hold glow as a fraction of this.
inline constexpr float brightest_glow = 20;

}  // namespace shackle::render
