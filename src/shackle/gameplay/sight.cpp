#include "shackle/gameplay/sight.hpp"

#include <algorithm>
#include <bit>

#include "shackle/core/fixed_vector.hpp"

namespace shackle {
namespace {

/// A round opening always holds a point of a square grid whose pitch is this share of its width.
constexpr float pitch_per_opening = 0.7F;
/// Smoke hides nothing that is nearer than this.
constexpr float arms_length_metres = 2;
constexpr float clear_point_steps = 255;
constexpr Lanes lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};

PointLanes corners_of(const Box& box) {
  const auto [low, high] = box;
  return {Lanes{low.x, high.x, low.x, high.x, low.x, high.x, low.x, high.x},
          Lanes{high.y, high.y, high.y, high.y, low.y, low.y, low.y, low.y},
          Lanes{low.z, low.z, high.z, high.z, low.z, low.z, high.z, high.z}};
}

/// Evenly spaced points on a line.
struct PointRow {
  Vec3 start{0};
  Vec3 step{0};
  int count = 0;

  PointLanes from(int first) const {
    const Lanes steps = lane_numbers + static_cast<float>(first);
    return {start.x + steps * step.x, start.y + steps * step.y, start.z + steps * step.z};
  }
  LaneSet lanes_from(int first) const {
    return all_lanes >> std::max(first + static_cast<int>(lane_count) - count, 0);
  }
};

std::size_t first_of(LaneSet lanes) { return static_cast<std::size_t>(std::countr_zero(lanes)); }

}  // namespace

/// One question. It tries what has hidden earlier lines, eight lines at a time, before it asks the space.
class Sight::Search {
 public:
  Search(const Sight& sight, SightMemory& memory) : sight_(sight), memory_(memory) {}

  std::optional<std::size_t> first_clear(const PointLanes& eyes, const PointLanes& points, LaneSet lanes) {
    any_occluder([&](const Occluder& occluder) {
      const LaneSet hidden = occluder.brush->hides(eyes, points, occluder.offset) & lanes;
      lanes &= ~hidden;
      return Tried{hidden != 0, lanes == 0};
    });
    while (lanes != 0) {
      const std::size_t lane = first_of(lanes);
      const std::optional<Occluder> found = look_for_occluder(eyes[lane], points[lane]);
      if (!found) return lane;
      lanes &= lanes - 1;
      if (lanes != 0 && found->brush != nullptr) lanes &= ~found->brush->hides(eyes, points, found->offset);
    }
    return std::nullopt;
  }

  bool clear(Vec3 eye, Vec3 point) {
    return !any_occluder([&](const Occluder& occluder) {
      const bool hidden = occluder.brush->hides(eye - occluder.offset, point - occluder.offset);
      return Tried{hidden, hidden};
    }) && !look_for_occluder(eye, point);
  }

  bool shows(Vec3 eye, const Box& box, float opening_metres) {
    const PointLanes eyes = PointLanes::all(eye);
    const PointLanes corners = corners_of(box);
    // The shadow of a convex solid is convex, so it holds a box if it holds the corners.
    LaneSet hidden_corners = 0;
    if (any_occluder([&](const Occluder& occluder) {
          const LaneSet hidden = occluder.brush->hides(eyes, corners, occluder.offset);
          hidden_corners |= hidden;
          return Tried{hidden == all_lanes, hidden == all_lanes};
        }))
      return false;
    const Vec3 likeliest = memory_.clear_point_of(box);
    if (hidden_corners == all_lanes) {
      if (clear(eye, likeliest)) return true;
    } else {
      const std::optional<Occluder> found = look_for_occluder(eye, likeliest);
      if (!found) return true;
      if (found->brush != nullptr && found->brush->hides(eyes, corners, found->offset) == all_lanes)
        return false;
    }
    const std::optional<Vec3> seen = search_faces(eyes, box, opening_metres);
    if (!seen) return false;
    const Vec3 steps =
        glm::clamp((*seen - box.min) / glm::max(box.size(), skin), 0.0F, 1.0F) * clear_point_steps;
    for (int axis = 0; axis < 3; ++axis)
      memory_.clear_point[static_cast<std::size_t>(axis)] = static_cast<std::uint8_t>(steps[axis]);
    return true;
  }

 private:
  struct Tried {
    bool of_use = false;
    bool enough = false;
  };

  /// Tries those that it knows until one is enough. One that is of use moves to the front.
  bool any_occluder(auto&& attempt) {
    auto& known = memory_.occluders;
    for (std::size_t place = 0; place < known.size() && known[place] != nullptr; ++place) {
      const Tried tried = attempt(Occluder{known[place]});
      for (std::size_t to = place; tried.of_use && to > 0; --to) std::swap(known[to], known[to - 1]);
      if (tried.enough) return true;
    }
    return std::ranges::any_of(passing_, [&](const Occluder& occluder) { return attempt(occluder).enough; });
  }

  /// None if the line is clear. Smoke has no brush.
  std::optional<Occluder> look_for_occluder(Vec3 eye, Vec3 point) {
    if (sight_.in_smoke(eye, point)) return Occluder{};
    const std::optional<Occluder> found = sight_.space_->occluder(eye, point);
    if (!found || found->brush == nullptr) return found;
    auto& known = memory_.occluders;
    if (found->fixed && std::ranges::find(known, found->brush) != known.end()) return found;
    Occluder spare = *found;
    for (std::size_t place = 0; found->fixed && place < known.size(); ++place)
      std::swap(spare.brush, known[place]);
    if (spare.brush != nullptr && !passing_.full()) passing_.push_back(spare);
    return found;
  }

  // Tries a grid on each face that is turned to the eye. An opening is no smaller on the box than where it
  // stands, so one pitch serves for every distance.
  std::optional<Vec3> search_faces(const PointLanes& eyes, const Box& box, float opening_metres) {
    const Vec3 eye = eyes[0];
    const Vec3 size = box.size();
    const glm::ivec3 gaps = glm::max(glm::ceil(size / (opening_metres * pitch_per_opening)), 1.0F);
    for (const auto& [facing, across, along] :
         {std::array{0, 2, 1}, std::array{2, 0, 1}, std::array{1, 0, 2}}) {
      if (eye[facing] >= box.min[facing] && eye[facing] <= box.max[facing]) continue;
      PointRow top{.start = box.max, .count = gaps[across] + 1};
      if (eye[facing] < box.min[facing]) top.start[facing] = box.min[facing];
      top.step[across] = -size[across] / static_cast<float>(gaps[across]);
      Vec3 down{0};
      down[along] = -size[along] / static_cast<float>(gaps[along]);
      for (int first = 0; first < top.count; first += static_cast<int>(lane_count)) {
        if (const std::optional<Vec3> seen = search_columns(eyes, top, first, down, gaps[along])) return seen;
      }
    }
    return std::nullopt;
  }

  /// Goes down eight columns of a grid side by side.
  std::optional<Vec3> search_columns(const PointLanes& eyes, PointRow row, int first, Vec3 down, int gaps) {
    const PointLanes foot = PointRow{row.start + down * static_cast<float>(gaps), row.step}.from(first);
    LaneSet columns = row.lanes_from(first);
    for (int gap = 0; gap <= gaps && columns != 0; ++gap, row.start += down) {
      const PointLanes points = row.from(first);
      LaneSet open = columns;
      // What hides a point and the foot of its column hides all between.
      const auto apply = [&](const Occluder& occluder) {
        const LaneSet hidden = occluder.brush->hides(eyes, points, occluder.offset) & open;
        if (hidden != 0) columns &= ~(hidden & occluder.brush->hides(eyes, foot, occluder.offset));
        open &= ~hidden;
        return Tried{hidden != 0, open == 0};
      };
      any_occluder(apply);
      while (open != 0) {
        const std::size_t lane = first_of(open);
        const std::optional<Occluder> found = look_for_occluder(eyes[lane], points[lane]);
        if (!found) return points[lane];
        if (found->brush != nullptr) apply(*found);
        open &= ~(1U << lane);
      }
    }
    return std::nullopt;
  }

  const Sight& sight_;
  SightMemory& memory_;
  FixedVector<Occluder, 4>
      passing_;  ///< Doors, and what the memory has no room for. Further ones are not kept.
};

Sight::Sight(const Space& space, std::span<const Smoke> smokes, float first_tick, float last_tick)
    : space_(&space) {
  for (const Smoke& smoke : smokes)
    clouds_.push_back({smoke.centre, std::min(smoke.radius_at(first_tick), smoke.radius_at(last_tick))});
}

bool Sight::sees(Vec3 eye, Vec3 point, SightMemory& memory) const {
  return Search{*this, memory}.clear(eye, point);
}

std::optional<std::size_t> Sight::first_seen(const PointLanes& eyes, const PointLanes& points, LaneSet lanes,
                                             SightMemory& memory) const {
  return Search{*this, memory}.first_clear(eyes, points, lanes);
}

bool Sight::sees(Vec3 eye, const Box& box, SightMemory& memory, float opening_metres) const {
  return box.contains(eye) || Search{*this, memory}.shows(eye, box, opening_metres);
}

bool Sight::in_smoke(Vec3 eye, Vec3 point) const {
  const Vec3 way = point - eye;
  const float span = length_squared(way);
  return span > square(arms_length_metres) && std::ranges::any_of(clouds_, [&](const Cloud& cloud) {
           const float along = fraction_between(0, span, glm::dot(cloud.centre - eye, way));
           return length_squared(eye + way * along - cloud.centre) < square(cloud.radius);
         });
}

}  // namespace shackle
