#include "shackle/movement/sweeper.hpp"

#include "shackle/core/fixed_vector.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle {
namespace {

// After this many surfaces in one tick, the body gives up the rest of that tick's motion.
constexpr std::size_t most_contacts = 5;
// As a share of the body's width. Under 1, so that no rescue can carry a body through a wall.
constexpr float farthest_rescue = 0.75F;

using Contacts = FixedVector<Vec3, most_contacts>;

// The velocity nearest to the wanted one that goes into none of the surfaces: along one, along the crease of
// two, or none.
Vec3 allowed_velocity(Vec3 wanted, const Contacts& normals) {
  const auto is_free = [&](Vec3 velocity) {
    return std::ranges::all_of(normals, [&](Vec3 normal) { return glm::dot(velocity, normal) > -1e-4F; });
  };
  if (is_free(wanted)) return wanted;
  for (const Vec3 normal : normals) {
    const float into = glm::dot(wanted, normal);
    if (into < 0 && is_free(wanted - normal * into)) return wanted - normal * into;
  }
  for (std::size_t first = 0; first < normals.size(); ++first) {
    for (std::size_t second = first + 1; second < normals.size(); ++second) {
      const Vec3 crease = normalized_or(glm::cross(normals[first], normals[second]));
      const Vec3 along = crease * glm::dot(wanted, crease);
      if (along != Vec3{0} && is_free(along)) return along;
    }
  }
  return Vec3{0};
}

// Climbs a slope without turning or slowing the body as seen from above.
Vec3 up_slope(Vec3 level, Vec3 floor_normal) {
  return level + up * std::max(-glm::dot(level, floor_normal) / floor_normal.y, 0.0F);
}

}  // namespace

Sweeper::Sweeper(const Body& body, bool crouched, const Space& space)
    : space_(&space),
      box_(body.box_at(Vec3{0}, crouched)),
      step_height_(body.step_height),
      least_floor_normal_y_(cos_degrees(body.steepest_slope_degrees)) {}

// Anything too steep counts as an upright wall here, or pushing at a cliff would climb it.
Sweeper::Advance Sweeper::advance(Vec3 position, Vec3 velocity) const {
  Advance result{position, velocity};
  Contacts walls;
  Vec3 floor = up;
  float seconds = tick_seconds;
  for (std::size_t contact = 0; contact < most_contacts && result.velocity != Vec3{0}; ++contact) {
    const Vec3 motion = up_slope(result.velocity, floor) * seconds;
    const Hit hit = sweep(result.position, motion);
    result.position += motion * hit.fraction;
    if (!hit) break;
    seconds *= 1 - hit.fraction;
    if (walkable(hit)) {
      floor = hit.normal;
      continue;
    }
    result.blocked = true;
    walls.push_back(normalized_or(flattened(hit.normal), -normalized_or(result.velocity)));
    result.velocity = allowed_velocity(velocity, walls);
  }
  return result;
}

// A kerb with a sloping face takes several ticks to cross, and what counts is whether its top is within a
// step.
bool Sweeper::tread_ahead(const Advance& raised, Vec3 descent) const {
  const Vec3 onward = normalized_or(raised.velocity) * step_height_;
  return walkable(sweep(raised.position + onward * sweep(raised.position, onward).fraction, descent));
}

Sweeper::Motion Sweeper::walk(Vec3 position, Vec3 velocity) const {
  const Advance level = advance(position, flattened(velocity));
  if (level.blocked) {
    const float rise = step_height_ * sweep(position, up * step_height_).fraction;
    const Advance raised = advance(position + up * rise, flattened(velocity));
    const Vec3 descent = -up * (rise + step_height_);
    const Hit tread = sweep(raised.position, descent);
    const float gain = glm::dot(raised.position - level.position, normalized_or(flattened(velocity)));
    if (gain > 1e-4F && tread && (walkable(tread) || tread_ahead(raised, descent))) {
      return {raised.position + descent * tread.fraction, raised.velocity, true};
    }
  }
  // Without this snap a body would skip down slopes and stairs.
  const Vec3 descent = -up * (step_height_ + 2 * skin);
  const Hit floor = sweep(level.position, descent);
  if (!walkable(floor)) return {level.position, level.velocity, false};
  return {level.position + descent * floor.fraction, level.velocity, true};
}

Sweeper::Motion Sweeper::fly(Vec3 position, Vec3 velocity) const {
  Motion result{position, velocity};
  Contacts contacts;
  float seconds = tick_seconds;
  while (!contacts.full()) {
    const Vec3 motion = result.velocity * seconds;
    const Hit hit = sweep(result.position, motion);
    result.position += motion * hit.fraction;
    if (!hit) break;
    if (walkable(hit) && velocity.y <= 0) return {result.position, flattened(result.velocity), true};
    seconds *= 1 - hit.fraction;
    contacts.push_back(hit.normal);
    // A steep face may deflect a body, but not throw it higher than it was going: it stops the push instead.
    if (!walkable(hit) && allowed_velocity(velocity, contacts).y > std::max(velocity.y, 0.0F)) {
      const Vec3 outward = normalized_or(flattened(hit.normal));
      velocity -= outward * std::min(glm::dot(velocity, outward), 0.0F);
    }
    result.velocity = allowed_velocity(velocity, contacts);
  }
  // Wedged between steep faces: that has to count as ground, or there would be no jumping out.
  result.grounded = contacts.size() > 1 && velocity.y < 0 && std::abs(result.velocity.y) < 1e-3F;
  return result;
}

Vec3 Sweeper::freed(Vec3 position) const {
  static constexpr std::array<Vec3, 9> ways{Vec3{1, 0, 0},  Vec3{-1, 0, 0}, Vec3{0, 0, 1},
                                            Vec3{0, 0, -1}, Vec3{0, 1, 0},  Vec3{1, 0, 1},
                                            Vec3{-1, 0, 1}, Vec3{1, 0, -1}, Vec3{-1, 0, -1}};
  if (!space_->overlaps(box_.moved(position))) return position;
  for (const float share : {0.0625F, 0.125F, 0.25F, 0.5F, 1.0F}) {
    for (const Vec3 way : ways) {
      const Vec3 place = position + way * (box_.size().x * farthest_rescue * share);
      if (!space_->overlaps(box_.moved(place))) return place;
    }
  }
  return position;
}

}  // namespace shackle
