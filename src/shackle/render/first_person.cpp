#include "shackle/render/first_person.hpp"

#include <algorithm>

#include "shackle/render/ease.hpp"

namespace shackle::render {
namespace {

/// Enlarging everything about the eye leaves the picture as it was, but keeps a gun's stock out of the near
/// plane.
constexpr float enlargement = 2;
/// A palm on a ledge is drawn between these depths, on the line to its true place.
constexpr float nearest_palm_metres = 0.46F;
constexpr float farthest_palm_metres = 0.62F;
/// While it holds, it is kept within this share of the way from the middle of the picture to its edge.
constexpr float palm_picture_share = 0.66F;

/// Rises over the first `edge` of an action, holds, and falls over the last.
float plateau(float action, float edge) {
  return glm::smoothstep(0.0F, edge, action) * glm::smoothstep(0.0F, edge, 1 - action);
}

/// One rise and fall between two moments of an action.
float pulse(float action, float start, float end) {
  return square(sin_degrees(180 * fraction_between(start, end, action)));
}

}  // namespace

FirstPerson::Grasp FirstPerson::grasp_gun(const Pose& pose, const Model& gun, bool two_handed, float zoom) {
  const Vec3 hip = two_handed ? Vec3{0.16F, -0.215F, -0.43F} : Vec3{0.14F, -0.17F, -0.4F};
  // Zoom is for the world: the gun backs off so that it does not swell as well.
  const Vec3 sighted = -gun.point("sight") + Vec3{0, 0, -0.2F * std::min(zoom - 1, 1.0F)};
  const float aim = glm::smoothstep(0.0F, 1.0F, pose.aim);
  const float reload = pose.hands == Hands::reloading ? pose.action : 0;
  const float tilt = plateau(reload, 0.16F);
  const float seating = pulse(reload, 0.66F, 0.8F);

  Grasp grasp;
  grasp.right = glm::mix(hip, sighted, aim) + Vec3{-0.03F, 0.04F, -0.04F} * tilt + up * (0.018F * seating);
  grasp.turn = {3 * (1 - aim) + 20 * tilt, 14 * tilt + 4 * seating, -28 * tilt};
  const Vec3 hand = glm::mix(gun.point("support"), gun.point("magazine"), tilt);
  const Vec3 fetching = Vec3{-0.08F, -0.32F, 0.14F} * pulse(reload, 0.18F, 0.74F);
  grasp.left = grasp.right + grasp.turn.rotation() * hand + fetching;
  return grasp;
}

FirstPerson::Grasp FirstPerson::grasp_other(const Pose& pose) {
  Grasp grasp{{0.2F, -0.2F, -0.44F}, {-0.2F, -0.19F, -0.5F}, {}};
  if (pose.hands == Hands::punching) {
    const float thrust = sin_degrees(180 * std::sqrt(pose.action));
    grasp.right = glm::mix(grasp.right, Vec3{0.04F, -0.07F, -0.72F}, square(thrust));
    grasp.left += Vec3{0, 0.04F, 0.08F} * thrust;
  } else if (pose.hands == Hands::throwing) {
    const float release = fraction_between(0.55F, 1, pose.action);
    grasp.right = glm::mix(Vec3{0.3F, -0.08F, -0.44F}, Vec3{0.08F, -0.2F, -0.75F}, release);
    grasp.right.y += 0.14F * sin_degrees(180 * release);
    grasp.left = {-0.2F, -0.14F - 0.3F * release, -0.55F};
  } else if (pose.hands == Hands::healing || pose.hands == Hands::reviving) {
    const float winding = 360 * 6 * pose.action;
    grasp.left = {-0.12F, -0.29F, -0.58F};
    grasp.right = {0.08F, -0.31F + 0.03F * sin_degrees(winding), -0.62F + 0.04F * cos_degrees(winding)};
    grasp.turn = {20, -20, 0};
  }
  return grasp;
}

void FirstPerson::follow(const WorldView& view, const Figure& figure, Aim look, float seconds) {
  const Aim last = last_look_.value_or(look);
  last_look_ = look;
  if (seconds > 0) {
    const Vec2 turn_rate = Vec2{wrap_degrees(look.yaw - last.yaw), look.pitch - last.pitch} / seconds;
    ease(sway_, glm::clamp(turn_rate * -0.015F, -4.0F, 4.0F), 11, seconds);
  }
  const Move move = figure.pose.move;
  const float speed = move == Move::walk || move == Move::crouch ? glm::length(figure.pose.velocity) : 0;
  ease(pace_, speed / view.tables().movement.walk_speed, 9, seconds);
  ease(kick_, 0.0F, 13, seconds);
  ease(lowered_, is_climbing(move) ? 1.0F : 0.0F, is_climbing(move) ? 30 : 11, seconds);
  if (figure.in_hand != last_item_) lowered_ = 1;
  last_item_ = figure.in_hand;

  for (const Event& event : view.events) {
    const auto* shot = event.as<ShotEvent>();
    if (shot == nullptr || shot->actor != view.watched || !shot->weapon) continue;
    const auto& weapon = view.tables().items[shot->weapon].weapon;
    if (weapon) kick_ = std::min(kick_ + 0.6F * std::sqrt(weapon->recoil_up), 1.6F);
  }
}

void FirstPerson::reach_for_ledge(const Pose& pose, const Body& body, const Camera& camera, float seconds) {
  const bool climbing = is_climbing(pose.move);
  ease(reaching_, climbing ? 1.0F : 0.0F, climbing ? 24 : 12, seconds);
  if (!climbing) return;
  const float edge = std::tan(glm::radians(camera.vertical_fov) / 2) * palm_picture_share;
  for (std::size_t side = 0; side < 2; ++side) {
    const Vec3 hold = camera.transform().to_local(handhold(pose, side, body));
    const float depth = glm::clamp(-hold.z, nearest_palm_metres, farthest_palm_metres);
    const Vec2 slope = Vec2{hold} / std::max(-hold.z, nearest_palm_metres);
    const Vec2 shown = glm::clamp(slope, Vec2{-1.6F * edge, -edge}, Vec2{1.6F * edge, edge}) * depth;
    const Vec3 let_go = on_side(side, {0.34F, -0.55F, -0.35F});
    ledge_palms_[side] = glm::mix(let_go, Vec3{shown, -depth}, hold_on_ledge(pose, side, body));
  }
}

void FirstPerson::show(const WorldView& view, const CameraRig& rig, float seconds, Scene& scene) {
  muzzle_.reset();
  const Figure* figure = view.figure(view.watched);
  if (figure == nullptr) return;
  follow(view, *figure, rig.look(), seconds);
  reach_for_ledge(figure->pose, view.tables().body, rig.camera(), seconds);
  if (!rig.first_person() || rig.scoped()) return;

  const Pose& pose = figure->pose;
  const bool hands_free = pose.hands == Hands::punching || pose.hands == Hands::reviving;
  const Item* item = figure->in_hand && !hands_free ? &view.tables().items[figure->in_hand] : nullptr;
  const ModelId model = item != nullptr ? staging_->model_of(*item) : ModelId{};
  const Weapon* weapon = item != nullptr && item->weapon ? &*item->weapon : nullptr;
  const Grasp grasp = weapon != nullptr
                          ? grasp_gun(pose, staging_->models[model], weapon->two_handed, rig.zoom())
                          : grasp_other(pose);

  // Both hands move as one about the right palm. Down the sights they are all but still.
  const float loose = rig.reduced_motion() ? 0 : 1 - 0.88F * pose.aim;
  const Vec3 bob = Vec3{0.011F * sin_degrees(360 * pose.stride), 0.007F * cos_degrees(720 * pose.stride), 0};
  const Vec3 breath = up * (0.002F * std::sin(view.tick * tick_seconds * 1.9F));
  const Vec3 shift = (bob * pace_ + breath) * loose + Vec3{0, -0.25F * lowered_, 0.045F * kick_};
  const Mat3 jolt = rotation_of(sway_.x * loose, (sway_.y + 6 * kick_) * loose - 35 * lowered_);
  const Vec3 right = grasp.right + shift;
  const std::array palms{glm::mix(right + jolt * (grasp.left - grasp.right), ledge_palms_[0], reaching_),
                         glm::mix(right, ledge_palms_[1], reaching_)};

  const Transform eye = rig.camera().transform();
  const auto place = [&](ModelId part, const Transform& local, Colour tint) {
    if (!part) return;
    const Transform placed = eye * Transform{local.position * enlargement, local.rotation};
    scene.first_person.push_back({part, placed, Vec3{enlargement}, tint});
  };
  const Costume costume = costume_of(view.watched.index(), *staging_);
  for (std::size_t side = 0; side < 2; ++side) {
    // Shoulders are out of the picture, so they go wherever lets the arm reach.
    const Vec3 towards_shoulder = glm::normalize(on_side(side, {0.26F, -0.36F, 0.1F}) - palms[side]);
    const Vec3 shoulder = palms[side] + towards_shoulder * (1.85F * build::arm_bone);
    const Reach reach{palms[side], on_side(side, {0.5F, -1, 0})};
    const auto [upper_arm, forearm] = solve_limb(shoulder, reach, build::arm_bone, -1);
    place(staging_->bone_models[on_side(side, Bone::left_upper_arm)], upper_arm, costume.suit);
    place(staging_->bone_models[on_side(side, Bone::left_forearm)], forearm, costume.skin);
  }
  if (!model) return;
  // It drops out of the picture while the hands are away.
  const Transform held =
      in_palm({right + Vec3{0, -0.5F, 0.3F} * reaching_, jolt * grasp.turn.rotation()}, model, 1, *staging_);
  place(model, held, {});
  muzzle_ = eye.to_world(held.to_world(staging_->models[model].point("muzzle")));
}

}  // namespace shackle::render
