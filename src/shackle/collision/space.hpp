#pragma once

#include <cstdint>
#include <optional>

#include "shackle/core/shapes.hpp"

namespace shackle {

/// What a solid stops. Glass stops movement and shots but not sight; grating stops only movement.
enum class Blocks : std::uint8_t { nothing = 0, movement = 1, shots = 2, sight = 4, everything = 7 };

constexpr Blocks operator|(Blocks a, Blocks b) {
  return static_cast<Blocks>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr bool any_shared(Blocks a, Blocks b) {
  return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

/// The gap that a sweep leaves to what it hits, in metres. It must dwarf a float's step at the far edge of
/// the world (0.1 mm at 1 km), or bodies sink into what they slide along.
inline constexpr float skin = 0.004F;

/// Where a ray or a sweep ends. It is false if the whole way is free.
struct Hit {
  float fraction = 1;         ///< How much of the way is free.
  Vec3 normal{0};             ///< Of the surface that was hit; zero when `inside`.
  std::uint16_t surface = 0;  ///< The hit brush's tag. A level uses its material's index.
  bool inside = false;        ///< The start was already in a solid; the fraction is then 0.

  explicit operator bool() const { return fraction < 1; }
};

class Brush;

/// Something in the way of sight. Whoever keeps one can try it on other lines, without a search.
struct Occluder {
  const Brush* brush = nullptr;  ///< Null if the space cannot name it.
  Vec3 offset{0};                ///< How far the brush has been moved.
  bool fixed = true;             ///< It will be there for as long as the space's brushes are.
};

/// The solid world, as movement, weapons and sight need it. Another engine's physics can implement this.
class Space {
 public:
  virtual ~Space() = default;

  /// The first solid on a segment.
  virtual Hit ray(Vec3 from, Vec3 to, Blocks what) const = 0;
  /// Moves a box by `motion` until it is a `skin` short of something that blocks movement.
  virtual Hit sweep(const Box& box, Vec3 motion) const = 0;
  /// Any one thing that hides `to` from an eye, as `Brush::hides` has it.
  virtual std::optional<Occluder> occluder(Vec3 eye, Vec3 to) const {
    return sees(eye, to) ? std::nullopt : std::optional{Occluder{}};
  }

  /// Whether the box is in something that blocks movement. Touching is not.
  bool overlaps(const Box& box) const { return sweep(box, Vec3{0}).inside; }
  bool sees(Vec3 from, Vec3 to) const { return !ray(from, to, Blocks::sight); }
};

}  // namespace shackle
