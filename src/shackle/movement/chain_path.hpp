#pragma once

// The way that a chain takes when it is pulled tight: straight from corner to corner. It needs only a
// `Space`.

#include <span>

#include "shackle/collision/space.hpp"
#include "shackle/core/fields.hpp"

namespace shackle {

inline constexpr std::size_t most_chain_wraps = 16;

/// Which of the two bodies.
enum class ChainEnd : std::uint8_t { first, last };

/// All of a chain's state.
struct ChainPath {
  /// The first end, the points that it wraps around, and the last end. Empty while it is not attached.
  FixedVector<Vec3, most_chain_wraps + 2> points;

  bool attached() const { return points.size() >= 2; }
  std::size_t wraps() const { return attached() ? points.size() - 2 : 0; }
  std::span<const Vec3> wrap_points() const { return {points.begin() + 1, wraps()}; }
  float length() const;
  /// Counting from that end, which is point 0.
  Vec3 from_end(ChainEnd end, std::size_t count) const {
    return points[end == ChainEnd::first ? count : points.size() - 1 - count];
  }
  /// The way that the chain leaves an end, and so pulls it.
  Vec3 way_from(ChainEnd end) const;
  /// The point that far along from an end, or else the other end.
  Vec3 along(ChainEnd end, float metres) const;
  void reverse() { std::ranges::reverse(points); }

  bool operator==(const ChainPath&) const = default;
  static void fields(auto& field) { field("points", &ChainPath::points, {-1e4, 1e4}); }
};

/// A straight path, or one that is not attached if a solid is in the way.
ChainPath lay_chain(Vec3 first, Vec3 last, const Space& space);

/// Whether a path could be carried along with its ends.
enum class Followed : std::uint8_t {
  yes,
  too_many_wraps,
  cut,  ///< An end went through a solid, or further than a body moves in a tick.
};

/// Carries the ends of an attached path in straight lines to new places. It wraps around whatever it is swept
/// into, unwinds from what it has cleared, and slides along edges. Unless it says `yes`, the path is
/// unchanged. The space's solids must not move.
[[nodiscard]] Followed follow_ends(ChainPath& path, Vec3 first, Vec3 last, const Space& space);

}  // namespace shackle
