#pragma once

#include "shackle/core/fields.hpp"
#include "shackle/core/math.hpp"

namespace shackle::render {

/// Which colours the player confuses, if any.
enum class ColourVision : std::uint8_t { normal, red_green, blue_yellow };
constexpr auto names_of(ColourVision /*tag*/) { return names("normal", "red_green", "blue_yellow"); }

/// Moves the differences that such an eye misses into those that it sees, and leaves greys alone. It
/// multiplies sRGB values from 0 to 1, as the last step of both the world and the interface, so the two agree
/// and a mod's colours are helped too.
Mat3 recolouring_for(ColourVision vision);

}  // namespace shackle::render
