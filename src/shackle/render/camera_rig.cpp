#include "shackle/render/camera_rig.hpp"

#include <algorithm>

#include "shackle/render/ease.hpp"
#include "shackle/render/sight_line.hpp"

namespace shackle::render {
namespace {

/// Half the box that the camera sweeps. The near plane's corners fit inside it.
constexpr float lens_clearance = Camera::clearance_metres;
/// Long enough to finish every ease, for a cut to another character.
constexpr float cut_seconds = 100;
/// Nearer than this, the camera is in the head.
constexpr float head_metres = 0.4F;
constexpr float scope_zoom = 3;
/// The shot aims no nearer than this ahead of the eyes, which bounds how far it turns from the camera.
constexpr float nearest_target_metres = 0.8F;
constexpr float farthest_target_metres = 600;

/// The smooth pose if there is one, else what the character's own state says.
Pose watched_pose(const WorldView& view) {
  if (const Figure* figure = view.figure(view.watched)) return figure->pose;
  const Character& character = view.character;
  return {.position = character.mover.position,
          .yaw = character.yaw,
          .pitch = character.pitch,
          .crouch = character.mover.crouch,
          .move = character.mover.move};
}

/// The height of what the camera turns around.
float focus_height(const Pose& pose, const Body& body) {
  if (pose.move == Move::downed || pose.move == Move::dead) return body.crouched_height * 0.6F;
  if (pose.move == Move::freefall) return body.height * 0.6F;
  return eye_position(Vec3{0}, pose.crouch, body).y;
}

Framing framing_for(const RigSettings& settings, const Pose& pose, bool spectating, bool at_eyes) {
  if (pose.move == Move::ride) return settings.riding;
  if (pose.move == Move::freefall) return settings.freefall;
  if (pose.move == Move::parachute) return settings.parachute;
  if (pose.move == Move::downed || pose.move == Move::dead) return settings.fallen;
  if (at_eyes) return {.ease_rate = 30};
  if (spectating) return settings.spectating;
  return pose.aim > 0.3F ? settings.aiming : settings.shoulder;
}

/// Moves as far along `motion` as `share` allows. The share drops at once to what is free, so the camera is
/// never in a wall, and recovers by `release`.
Vec3 extend_boom(const Space& space, Vec3 from, Vec3 motion, float& share, float release) {
  const float free = space.sweep(Box::around(from, Vec3{lens_clearance}), motion).fraction;
  share = std::min(free, glm::mix(share, 1.0F, release));
  return from + motion * share;
}

}  // namespace

void CameraRig::update(const WorldView& view, const RigInput& input, float seconds) {
  if (following_ != view.watched) seconds = cut_seconds;
  following_ = view.watched;
  reduced_motion_ = input.reduced_motion;

  const Pose pose = watched_pose(view);
  top_down_ = view.tables().view.top_down;
  if (top_down_) return look_down(view, pose, input, seconds);

  const bool spectating = view.watched != view.self;
  const bool upright = is_on_foot(pose.move);
  const Figure* figure = view.figure(view.watched);
  float full_zoom = 1;
  if (figure != nullptr && figure->in_hand && upright) {
    if (const auto& weapon = view.tables().items[figure->in_hand].weapon) full_zoom = weapon->zoom;
  }
  const bool through_scope = full_zoom >= scope_zoom && pose.aim > 0.3F;
  const bool at_eyes = upright && (through_scope || (input.first_person && !spectating));

  move_.update(view, pose, settings_, seconds);
  Framing wanted = framing_for(settings_, pose, spectating, at_eyes);
  if (upright) {
    const MoveSettings& speeds = view.tables().movement;
    const float sprint = fraction_between(speeds.walk_speed, speeds.sprint_speed, glm::length(pose.velocity));
    wanted.widening *= glm::mix(1.0F, settings_.sprint_widening, sprint) * move_.lean.widening;
  }
  if (reduced_motion_) wanted.widening = 1;
  ease(framing_.side, wanted.side, wanted.ease_rate, seconds);
  ease(framing_.rise, wanted.rise, wanted.ease_rate, seconds);
  ease(framing_.distance, wanted.distance, wanted.ease_rate, seconds);
  ease(framing_.widening, wanted.widening, std::min(wanted.ease_rate, 6.0F), seconds);
  first_person_ = at_eyes && framing_.distance < head_metres;
  scoped_ = through_scope && pose.aim > 0.7F;

  ease(zoom_, std::pow(full_zoom, pose.aim), 35, seconds);
  const float half_height = std::tan(glm::radians(input.vertical_fov) / 2) * framing_.widening / zoom_;
  camera_.vertical_fov = 2 * glm::degrees(std::atan(half_height));

  turn(view, pose, input.look, seconds);
  place(view, pose, seconds);
}

void CameraRig::look_down(const WorldView& view, const Pose& pose, const RigInput& input, float seconds) {
  look_ = {view.watched == view.self ? input.look.yaw : pose.yaw, 0};
  companion_ = input.companion;
  const Figure* other = input.companion == view.watched ? nullptr : view.figure(input.companion);
  const bool shares = other != nullptr && other->pose.move != Move::dead;
  overhead_.update(settings_.overhead, pose, shares ? &other->pose : nullptr, look_.yaw, seconds);
  camera_ = overhead_.camera();
}

void CameraRig::turn(const WorldView& view, const Pose& pose, Aim wanted, float seconds) {
  if (view.watched == view.self) {
    look_ = wanted;
  } else {
    const float share = ease_share(settings_.spectate_rate, seconds);
    look_ = {wrap_degrees(mix_degrees(look_.yaw, pose.yaw, share)), glm::mix(look_.pitch, pose.pitch, share)};
  }
  ease(recoil_, view.character.arms.recoil, settings_.recoil_rate, seconds);
  camera_.yaw = wrap_degrees(look_.yaw + recoil_.x);
  const Lean lean = first_person_ && !reduced_motion_ ? move_.lean : Lean{};
  camera_.pitch = glm::clamp(look_.pitch + recoil_.y - lean.dip, -89.9F, 89.9F);
  camera_.roll = lean.roll;
}

void CameraRig::place(const WorldView& view, const Pose& pose, float seconds) {
  const Body& body = view.tables().body;
  const float feet = pose.position.y;
  const bool in_the_sky = pose.move == Move::ride || pose.move == Move::freefall;
  const bool airborne = pose.move == Move::air || pose.move == Move::wall_hop;
  // In a climb the feet rise as the body curls up. Easing both alike leaves one smooth arc, and turns the
  // deep crouch that a vault lands in into a dip.
  const auto rate = [&](float usual) { return glm::mix(usual, settings_.climb_rate, move_.calm); };
  const float lag = in_the_sky ? 0 : glm::mix(body.step_height, body.height, move_.calm);
  ease(feet_height_, feet, rate(settings_.step_rate * (airborne ? 3.0F : 1.0F)), seconds);
  feet_height_ = glm::clamp(feet_height_, feet - lag, feet + lag);
  ease(eye_height_, focus_height(pose, body), pose.move == Move::slide ? 32 : rate(25), seconds);

  // The lens sets out from inside the body's own box, which is the one place that is known to be clear.
  const LevelSpace space = view.space();
  const Vec3 start = pose.position + up * (body.crouched_height / 2);
  const Vec3 climb = up * (feet_height_ + eye_height_ - start.y);
  const Vec3 eyes = start + climb * space.sweep(Box::around(start, Vec3{lens_clearance}), climb).fraction;

  const float release = ease_share(settings_.release_rate, seconds);
  const float loose = 1 - move_.tuck;
  const float behind = fraction_between(0, 1, framing_.distance);
  const float lift = move_.lift * behind;
  float rise = framing_.rise * loose;
  rise += std::max(move_.clear_height - (eyes.y + rise), 0.0F) * lift;
  rise += std::min(eye_position(pose.position, 1, body).y - (eyes.y + rise), 0.0F) * move_.duck * behind;
  const float boom_pitch = camera_.pitch * loose * (camera_.pitch > 0 ? 1 - lift : 1);
  const Vec3 aside = right_of(camera_.yaw) * (framing_.side * loose) + up * rise;
  const Vec3 back = direction_of(camera_.yaw, boom_pitch) * (framing_.distance * (move_.draw_in - 1));
  const Vec3 shoulder = extend_boom(space, eyes, aside, side_share_, release);
  camera_.position = extend_boom(space, shoulder, back, back_share_, release);
}

Aim CameraRig::shot_aim(const WorldView& view) const {
  const Character& character = view.character;
  if (top_down_ || first_person_ || view.watched != view.self || !character.standing() ||
      !character.on_foot())
    return look_;

  const Pose pose = watched_pose(view);
  const Vec3 eyes = eye_position(pose.position, pose.crouch, view.tables().body);
  const Vec3 ahead = direction_of(camera_.yaw, camera_.pitch);
  // What lies between the camera and the character cannot be shot, so the line starts beside the eyes.
  const Vec3 from = camera_.position + ahead * glm::dot(eyes - camera_.position, ahead);
  const float share = free_share(view, view.self, from, from + ahead * farthest_target_metres);
  const Vec3 shot = from + ahead * std::max(share * farthest_target_metres, nearest_target_metres) - eyes;
  const Vec2 recoil = character.arms.recoil;
  return {wrap_degrees(yaw_of(shot) - recoil.x), glm::clamp(pitch_of(shot) - recoil.y, -89.0F, 89.0F)};
}

Vec2 CameraRig::steer(Vec2 move, Aim aim) const {
  const float ahead = top_down_ ? 0 : look_.yaw;
  const Vec3 way = right_of(ahead) * move.x + forward_of(ahead) * move.y;
  return {glm::dot(way, right_of(aim.yaw)), glm::dot(way, forward_of(aim.yaw))};
}

}  // namespace shackle::render
