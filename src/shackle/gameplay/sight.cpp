#include "shackle/gameplay/sight.hpp"

#include <algorithm>
#include <cmath>

#include "shackle/collision/brush.hpp"
#include "shackle/movement/hitboxes.hpp"

namespace shackle {
namespace {

/// A round opening always holds a point of a square grid whose pitch is this share of its width.
constexpr float pitch_per_opening = 0.7F;
/// So that an opening which shows the very edge of a figure has its middle, and a grid point, on the outline.
constexpr float outline_margin_metres = narrowest_opening_metres / 2;
/// Keeps an outline's underside out of the floor.
constexpr float sole_metres = 0.03F;
/// Smoke hides nothing that is nearer than this.
constexpr float arms_length_metres = 2;

bool stands_between(const Occluder& occluder, Vec3 eye, Vec3 point) {
  return occluder.brush->hides(eye - occluder.offset, point - occluder.offset);
}

// The shadow of a convex solid is convex, so it holds a box if it holds the corners.
bool stands_between(const Occluder& occluder, Vec3 eye, const Box& box) {
  for (int corner = 7; corner >= 0; --corner) {
    const glm::bvec3 high{(corner & 1) != 0, (corner & 4) != 0, (corner & 2) != 0};
    if (!stands_between(occluder, eye, glm::mix(box.min, box.max, high))) return false;
  }
  return true;
}

void forget_what_moves(SightMemory& memory) {
  for (std::size_t index = memory.occluders.size(); index-- > 0;) {
    if (!memory.occluders[index].fixed) memory.occluders.erase(index);
  }
}

Box bounds_of_limbs(const Pose& pose, const Body& body) {
  Box bounds;
  for (const PlacedHitbox& hitbox : hitboxes_of(pose, body)) {
    const Mat3& turn = hitbox.frame.rotation;
    const Mat3 spread{glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])};
    bounds.include(Box::around(hitbox.frame.to_world(hitbox.box.centre()),
                               spread * (hitbox.box.size() * 0.5F) + hitbox.radius));
  }
  return bounds;
}

// The longest stretch goes first, since each one makes the box more likely to catch on something.
Box stretch(Box box, const Box& wanted, const Space& space) {
  const Vec3 less = glm::min(wanted.min - box.min, 0.0F);
  const Vec3 more = glm::max(wanted.max - box.max, 0.0F);
  std::array ways{Vec3{less.x, 0, 0}, Vec3{more.x, 0, 0}, Vec3{0, 0, less.z}, Vec3{0, 0, more.z},
                  up * more.y};
  std::ranges::sort(ways, {}, [](Vec3 way) { return -length_squared(way); });
  for (const Vec3 way : ways) {
    const Hit hit = space.sweep(box, way);
    // A climber passes through the ledge, and has nothing to stop at.
    box.include(box.moved(way * (hit.inside ? 1 : hit.fraction)));
  }
  return box;
}

}  // namespace

Sight::Sight(const Space& space, std::span<const Smoke> smokes, float first_tick, float last_tick)
    : space_(&space) {
  for (const Smoke& smoke : smokes)
    clouds_.push_back({smoke.centre, std::min(smoke.radius_at(first_tick), smoke.radius_at(last_tick))});
}

bool Sight::sees(Vec3 eye, Vec3 point, SightMemory& memory) const {
  const bool seen = trace(eye, point, memory) == Line::clear;
  forget_what_moves(memory);
  return seen;
}

bool Sight::sees(Vec3 eye, const Box& box, SightMemory& memory, float opening_metres) const {
  const bool seen = box.contains(eye) || search(eye, box, memory, opening_metres);
  forget_what_moves(memory);
  return seen;
}

bool Sight::in_smoke(Vec3 eye, Vec3 point) const {
  const Vec3 way = point - eye;
  const float span = length_squared(way);
  return span > square(arms_length_metres) && std::ranges::any_of(clouds_, [&](const Cloud& cloud) {
           const float along = fraction_between(0, span, glm::dot(cloud.centre - eye, way));
           return length_squared(eye + way * along - cloud.centre) < square(cloud.radius);
         });
}

Sight::Line Sight::trace(Vec3 eye, Vec3 point, SightMemory& memory) const {
  auto& known = memory.occluders;
  auto* found =
      std::ranges::find_if(known, [&](const Occluder& one) { return stands_between(one, eye, point); });
  if (found == known.end()) {
    if (in_smoke(eye, point)) return Line::blocked;
    const std::optional<Occluder> occluder = space_->occluder(eye, point);
    if (!occluder) return Line::clear;
    if (occluder->brush == nullptr) return Line::blocked;
    if (known.full()) known.pop_back();
    found = &known.push_back(*occluder);
  }
  std::rotate(known.begin(), found, found + 1);
  return Line::behind_first_occluder;
}

// Tries a grid on each face that is turned to the eye. An opening is no smaller on the box than where it
// stands, so one pitch serves for every distance.
bool Sight::search(Vec3 eye, const Box& box, SightMemory& memory, float opening_metres) const {
  const auto hidden_whole = [&] {
    return !memory.occluders.empty() && stands_between(memory.occluders[0], eye, box);
  };
  if (hidden_whole()) return false;
  const Vec3 size = box.size();
  if (trace(eye, box.min + size * memory.clear_point, memory) == Line::clear) return true;
  if (hidden_whole()) return false;

  const glm::ivec3 gaps = glm::max(glm::ceil(size / (opening_metres * pitch_per_opening)), 1.0F);
  for (const auto& [facing, across, along] :
       {std::array{0, 2, 1}, std::array{2, 0, 1}, std::array{1, 0, 2}}) {
    if (eye[facing] >= box.min[facing] && eye[facing] <= box.max[facing]) continue;
    Vec3 start = box.max;
    if (eye[facing] < box.min[facing]) start[facing] = box.min[facing];
    for (int line = 0; line <= gaps[across]; ++line) {
      start[across] =
          box.min[across] + size[across] * static_cast<float>(line) / static_cast<float>(gaps[across]);
      Vec3 end = start;
      end[along] = box.min[along];
      const std::optional<Vec3> seen = search_line(eye, start, end, gaps[along], memory);
      if (!seen) continue;
      memory.clear_point = (*seen - box.min) / glm::max(size, skin);
      return true;
    }
  }
  return false;
}

std::optional<Vec3> Sight::search_line(Vec3 eye, Vec3 start, Vec3 end, int gaps, SightMemory& memory) const {
  const Brush* tried = nullptr;
  for (int step = 0; step <= gaps; ++step) {
    const Vec3 point = glm::mix(start, end, static_cast<float>(step) / static_cast<float>(gaps));
    const Line line = trace(eye, point, memory);
    if (line == Line::clear) return point;
    if (line == Line::blocked || memory.occluders[0].brush == tried) continue;
    // What hides both ends of the rest hides all of it.
    if (stands_between(memory.occluders[0], eye, end)) break;
    tried = memory.occluders[0].brush;
  }
  return std::nullopt;
}

Box outline_of(const Pose& pose, const Body& body, const Space& space, Vec3 motion, float slack_metres) {
  Box wanted = bounds_of_limbs(pose, body).grown(Vec3{slack_metres, 0, slack_metres} + outline_margin_metres);
  wanted.include(wanted.moved(motion));

  // It grows from a slice of the trunk, which even a crouched body keeps out of walls, and kerbs do not
  // reach.
  Box trunk = Box::around(pose.position, Vec3{body.width / 4});
  const float height = glm::mix(body.height, body.crouched_height, pose.crouch);
  trunk.max.y =
      std::max(std::min(pose.position.y + height, wanted.max.y) - outline_margin_metres, trunk.max.y);
  trunk.min.y = trunk.max.y - outline_margin_metres;
  Box outline = stretch(trunk, wanted, space);
  // An overhang beside the body may have stopped it short of the head.
  outline.max.y = std::max(outline.max.y, std::min(pose.position.y + height, wanted.max.y));
  outline.min.y = std::min(outline.min.y, pose.position.y + sole_metres + std::min(motion.y, 0.0F));
  return outline;
}

}  // namespace shackle
