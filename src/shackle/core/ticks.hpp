#pragma once

#include <cstdint>

namespace shackle {

/// Counts simulation steps from the start of a match. 31 bits last for over a year.
using Tick = std::int32_t;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// The nearest whole number of ticks to a duration that is not negative.
constexpr Tick to_ticks(float seconds) { return static_cast<Tick>(seconds * 2 * ticks_per_second + 1) / 2; }
constexpr float to_seconds(Tick ticks) { return static_cast<float>(ticks) / ticks_per_second; }

}  // namespace shackle
