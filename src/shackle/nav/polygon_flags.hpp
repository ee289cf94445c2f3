#pragma once

#include <cstdint>

namespace shackle::polygon_flags {

inline constexpr std::uint16_t walkable = 1;
inline constexpr std::uint16_t main_ground = 2;

}  // namespace shackle::polygon_flags
