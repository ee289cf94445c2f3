#pragma once

#include "shackle/core/fields.hpp"

namespace shackle {

/// Of harm.
enum class Cause : std::uint8_t { weapon, zone, fall, bleed_out, acid, monster };
constexpr auto names_of(Cause /*tag*/) {
  return names("weapon", "zone", "fall", "bleed_out", "acid", "monster");
}

}  // namespace shackle
