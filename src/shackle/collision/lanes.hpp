#pragma once

#include <array>
#include <cstdint>

#include "shackle/core/math.hpp"

#if defined(__SSE__)
#include <xmmintrin.h>
#endif

// Eight numbers that are worked on at once, in whatever vector registers the processor has.

/// Compiles a function for AVX2 as well, and has the loader choose. A sanitizer is not ready that early.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__SANITIZE_THREAD__)
#define SHACKLE_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define SHACKLE_WIDE
#endif

namespace shackle {

inline constexpr std::size_t lane_count = 8;
/// Floats that are worked on together.
using Lanes = float __attribute__((vector_size(32), aligned(32)));
/// What comparing `Lanes` gives: all bits set where it holds.
using LaneFlags = std::int32_t __attribute__((vector_size(32), aligned(32)));
/// A bit for each lane.
using LaneSet = unsigned;
inline constexpr LaneSet all_lanes = (1U << lane_count) - 1;

[[gnu::always_inline]] inline LaneSet set_of(const LaneFlags& flags) {
#if defined(__SSE__)
  const auto low = reinterpret_cast<__m128>(__builtin_shufflevector(flags, flags, 0, 1, 2, 3));
  const auto high = reinterpret_cast<__m128>(__builtin_shufflevector(flags, flags, 4, 5, 6, 7));
  return static_cast<LaneSet>(_mm_movemask_ps(low) | _mm_movemask_ps(high) << 4);
#else
  LaneSet set = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) set |= static_cast<LaneSet>(flags[lane] & 1) << lane;
  return set;
#endif
}

/// A point in each lane.
struct PointLanes {
  Lanes x{};
  Lanes y{};
  Lanes z{};

  static PointLanes all(Vec3 point) { return {Lanes{} + point.x, Lanes{} + point.y, Lanes{} + point.z}; }
  Vec3 operator[](std::size_t lane) const { return {x[lane], y[lane], z[lane]}; }
  void set(std::size_t lane, Vec3 point) {
    x[lane] = point.x;
    y[lane] = point.y;
    z[lane] = point.z;
  }
};

}  // namespace shackle
