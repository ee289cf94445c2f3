#include "shackle/render/overhead.hpp"

#include <algorithm>

#include "shackle/render/ease.hpp"

namespace shackle::render {
namespace {

/// After a landing the cut comes down from this height, so that roofs peel away.
constexpr float landing_headroom_metres = 14;
/// No jump is this high. Feet that are have been carried, and take the floor with them.
constexpr float highest_jump_metres = 1.6F;
/// The cut keeps half way between whole steps: it comes to rest, and never on the top of a solid.
constexpr float cut_step_metres = 0.02F;
/// The narrowest screen that a pair is kept on.
constexpr float narrowest_aspect = 4.0F / 3;

Lookout lookout_for(const OverheadSettings& settings, Move move) {
  if (move == Move::ride) return settings.riding;
  if (move == Move::freefall) return settings.freefall;
  return move == Move::parachute ? settings.parachute : settings.on_foot;
}

/// From how far the picture holds a point that is `offset` from its middle. The south edge is the nearest.
float distance_to_hold(Vec3 offset, const OverheadSettings& settings, float fov) {
  const Vec3 reach = glm::abs(offset) + settings.pair_margin_metres;
  const float ground_per_metre = sin_degrees(fov / 2) / sin_degrees(settings.tilt + fov / 2);
  return std::max(reach.z, reach.x / narrowest_aspect) / ground_per_metre + std::abs(offset.y);
}

}  // namespace

void Overhead::update(const OverheadSettings& settings, const Pose& pose, const Pose* companion,
                      float aim_yaw, float seconds) {
  const bool dropping = is_dropping(pose.move);
  const float feet = pose.position.y;
  const bool airborne = pose.move == Move::air || pose.move == Move::wall_hop || pose.move == Move::vault;
  footing_ = airborne ? glm::clamp(footing_, feet - highest_jump_metres, feet) : feet;
  ease(floor_, footing_, settings.floor_rate, seconds);
  if (dropping) floor_ = feet;
  ease(headroom_, dropping ? landing_headroom_metres : settings.cut_metres, settings.floor_rate, seconds);

  Lookout wanted = lookout_for(settings, pose.move);
  Vec3 offset = is_on_foot(pose.move) ? forward_of(aim_yaw) * settings.lean_metres : Vec3{0};
  if (companion != nullptr) {
    // Two aims would fight over one lean.
    const Vec3 half_way = (companion->position - pose.position) / 2.0F;
    offset = flattened(half_way);
    wanted.distance = std::max(wanted.distance, distance_to_hold(half_way, settings, wanted.fov));
  }
  ease(offset_, offset, settings.lean_rate, seconds);
  ease(lookout_.distance, wanted.distance, settings.zoom_rate, seconds);
  ease(lookout_.fov, wanted.fov, settings.zoom_rate, seconds);

  const Vec3 middle = at_height(map_point(pose.position + offset_), floor_);
  camera_ = {.position = middle - direction_of(0, -settings.tilt) * lookout_.distance,
             .pitch = -settings.tilt,
             .vertical_fov = lookout_.fov};
  const float cut = (std::floor((floor_ + headroom_) / cut_step_metres + 0.25F) + 0.5F) * cut_step_metres;
  cutaway_ = dropping ? std::nullopt : std::optional{Cutaway{middle, cut}};
}

}  // namespace shackle::render
