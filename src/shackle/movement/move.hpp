#pragma once

#include "shackle/core/fields.hpp"

namespace shackle {

/// How a body is getting about.
enum class Move : std::uint8_t {
  walk,
  crouch,
  air,
  downed,  ///< Crawling, or falling while unable to stand.
  ride,    ///< Carried, as by the plane. The carrier sets the position.
  freefall,
  parachute,
  dead,
};
constexpr auto names_of(Move /*tag*/) {
  return names("walk", "crouch", "air", "downed", "ride", "freefall", "parachute", "dead");
}

}  // namespace shackle
