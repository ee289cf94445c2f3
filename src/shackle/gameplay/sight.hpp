#pragma once

// What can be seen from where. The fog of war is built on this, and so is a client's choice of whom to draw.

#include <span>
#include <vector>

#include "shackle/collision/brush.hpp"
#include "shackle/gameplay/ballistics.hpp"

namespace shackle {

/// Nothing that shows through an opening this wide is missed, wherever the opening is.
inline constexpr float narrowest_opening_metres = 0.3F;

/// What one look leaves for the next between the same two. It makes that one quicker, and must not outlive
/// the space's brushes.
struct SightMemory {
  std::array<const Brush*, 4>
      occluders{};  ///< The latest to be of use comes first. Any that are null come last.
  /// Where the box was last seen, in 255ths of its size.
  std::array<std::uint8_t, 3> clear_point{128, 217, 128};

  Vec3 clear_point_of(const Box& box) const {
    return box.min + box.size() * Vec3{clear_point[0], clear_point[1], clear_point[2]} / 255.0F;
  }
  /// With many looks to make, call each of these for them all, so that their waits for memory overlap.
  void prefetch_brushes() const {
    for (const Brush* brush : occluders) __builtin_prefetch(brush);
  }
  void prefetch_faces() const {
    for (const Brush* brush : occluders) {
      if (brush == nullptr) return;
      __builtin_prefetch(&brush->faces().front());
      __builtin_prefetch(&brush->faces().back());
    }
  }
};

/// Sight in every direction, through a space and its smoke.
class Sight {
 public:
  /// Borrows the space. Smoke counts at the thinnest that it is between the two ticks.
  Sight(const Space& space, std::span<const Smoke> smokes, float first_tick, float last_tick);

  bool sees(Vec3 eye, Vec3 point, SightMemory& memory) const;
  /// The first of these lanes in which the eye sees the point.
  std::optional<std::size_t> first_seen(const PointLanes& eyes, const PointLanes& points, LaneSet lanes,
                                        SightMemory& memory) const;
  /// Whether any of a box shows, through an opening of at least that width.
  bool sees(Vec3 eye, const Box& box, SightMemory& memory,
            float opening_metres = narrowest_opening_metres) const;

 private:
  struct Cloud {
    Vec3 centre{0};
    float radius = 0;
  };
  class Search;

  bool in_smoke(Vec3 eye, Vec3 point) const;

  const Space* space_;
  std::vector<Cloud> clouds_;
};

}  // namespace shackle
