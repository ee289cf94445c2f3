#include "shackle/bots/skydive.hpp"

namespace shackle {
namespace {

constexpr float closing_seconds = 0.8F;
// The share of the parachute's glide that is counted on, so as to arrive above the roofs and drop between
// them.
constexpr float trusted_glide_share = 0.65F;
constexpr float diving_slope = 0.3F;
constexpr float diving_pitch = -80;
constexpr float facing_metres = 3;

}  // namespace

void glide_to(const Situation& at, Vec3 landing, Controls& controls) {
  const MoveSettings& movement = at.tables.movement;
  const bool falling = at.self.mover.move == Move::freefall;
  const GlideSettings& glide = falling ? movement.freefall : movement.parachute;
  const Vec2 offset = map_point(landing - at.feet);
  const float distance = glm::length(offset);
  const float height = at.feet.y - landing.y;

  controls.heading = offset / std::max({distance, glide.steer_speed * closing_seconds, facing_metres});
  const bool dives = falling && distance < height * diving_slope;
  controls.look =
      Vec2{distance > facing_metres ? yaw_of(at_height(offset, 0)) : at.self.yaw, dives ? diving_pitch : 0};

  const float reach = height * movement.parachute.steer_speed / movement.parachute.sink_speed;
  if (falling && distance > reach * trusted_glide_share) controls.press(Button::jump, at.self);
}

}  // namespace shackle
