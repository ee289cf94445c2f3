#pragma once

#include <algorithm>
#include <cstdint>

#include "shackle/core/fields.hpp"

namespace shackle {

/// sRGB with straight alpha. Tables spell it "#rrggbb" or "#rrggbbaa".
struct Colour {
  std::uint8_t red = 255;
  std::uint8_t green = 255;
  std::uint8_t blue = 255;
  std::uint8_t alpha = 255;

  static constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
  }
  /// The same colour with its alpha scaled by a factor in [0, 1].
  constexpr Colour faded(float opacity) const {
    return {red, green, blue,
            static_cast<std::uint8_t>(static_cast<float>(alpha) * std::clamp(opacity, 0.0F, 1.0F))};
  }

  bool operator==(const Colour&) const = default;
  static void fields(auto& field) {
    field("red", &Colour::red);
    field("green", &Colour::green);
    field("blue", &Colour::blue);
    field("alpha", &Colour::alpha);
  }
};

}  // namespace shackle
