#pragma once

// What can be seen from where. The fog of war is built on this, and so is a client's choice of whom to draw.

#include <span>
#include <vector>

#include "shackle/core/fixed_vector.hpp"
#include "shackle/gameplay/ballistics.hpp"
#include "shackle/movement/pose.hpp"

namespace shackle {

/// Nothing that shows through an opening this wide is missed, wherever the opening is.
inline constexpr float narrowest_opening_metres = 0.3F;

/// What one look leaves for the next between the same two. It makes that one quicker, and must not outlive
/// the space's brushes.
struct SightMemory {
  FixedVector<Occluder, 4> occluders;   ///< The latest to be of use comes first, and the last makes way.
  Vec3 clear_point{0.5F, 0.85F, 0.5F};  ///< Where the box was last seen, in shares of its size.
};

/// Sight in every direction, through a space and its smoke.
class Sight {
 public:
  /// Borrows the space. Smoke counts at the thinnest that it is between the two ticks.
  Sight(const Space& space, std::span<const Smoke> smokes, float first_tick, float last_tick);

  bool sees(Vec3 eye, Vec3 point, SightMemory& memory) const;
  /// Whether any of a box shows, through an opening of at least that width.
  bool sees(Vec3 eye, const Box& box, SightMemory& memory,
            float opening_metres = narrowest_opening_metres) const;

 private:
  struct Cloud {
    Vec3 centre{0};
    float radius = 0;
  };
  enum class Line : std::uint8_t { clear, behind_first_occluder, blocked };

  Line trace(Vec3 eye, Vec3 point, SightMemory& memory) const;
  bool in_smoke(Vec3 eye, Vec3 point) const;
  bool search(Vec3 eye, const Box& box, SightMemory& memory, float opening_metres) const;
  std::optional<Vec3> search_line(Vec3 eye, Vec3 start, Vec3 end, int gaps, SightMemory& memory) const;

  const Space* space_;
  std::vector<Cloud> clouds_;
};

/// The box to look for a figure in: around its limbs, with a margin, and stretched by `motion`. It stops at
/// solids, so that no part of it shows on the far side of a wall.
Box outline_of(const Pose& pose, const Body& body, const Space& space, Vec3 motion = Vec3{0},
               float slack_metres = 0);

}  // namespace shackle
