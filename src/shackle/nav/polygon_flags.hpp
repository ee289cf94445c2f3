#pragma once

#include "shackle/nav/nav_link.hpp"

namespace shackle::polygon_flags {

inline constexpr std::uint16_t walkable = 1;
inline constexpr std::uint16_t main_ground = 2;

/// These can get from the polygon to the main ground.
constexpr std::uint16_t way_back(PhysiqueSet physiques) {
  return static_cast<std::uint16_t>(physiques.bits << 2);
}
/// These can get to it from there as well.
constexpr std::uint16_t round_trip(PhysiqueSet physiques) {
  return static_cast<std::uint16_t>(way_back(physiques) << count_of<Physique>);
}

}  // namespace shackle::polygon_flags
