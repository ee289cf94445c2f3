#include "shackle/render/cast.hpp"

#include <algorithm>

#include "shackle/render/ease.hpp"

namespace shackle::render {
namespace {

constexpr float sink_seconds = 3;
constexpr float canopy_seconds = 0.7F;
/// A camera that a wall has pushed this near to the head would show little else.
constexpr float crowded_metres = 1.4F;
/// The figure comes back only further out, so that it does not flicker as the camera slides along a wall.
constexpr float clear_again_metres = 1.6F;

/// Another figure is in the way if it is within this share of the watched one's distance from the camera.
constexpr float in_the_way_share = 0.8F;
constexpr float out_of_the_way_share = 0.88F;
/// Where bodies pass through each other, two this close would read as one.
constexpr float overlapping_metres = 0.45F;
constexpr float longest_boom_metres = 3.6F;
constexpr float in_the_way_opacity = 0.1F;

/// Whether a figure stands between a third-person camera and the one that it follows, or beside the lens.
bool is_in_the_way(const Pose& pose, const WorldView& view, const CameraRig& rig, bool was) {
  const Figure* watched = view.figure(view.watched);
  if (watched == nullptr || rig.first_person() || rig.top_down() || !is_on_foot(pose.move)) return false;
  if (is_dropping(watched->pose.move)) return false;
  if (glm::distance(pose.position, watched->pose.position) < overlapping_metres) return true;
  const auto metres_to = [&](const Pose& to) {
    return glm::distance(to.position + up, rig.camera().position);
  };
  // The cap is for a camera that has been set free, far from whom it watched.
  const float boom = std::min(metres_to(watched->pose), longest_boom_metres);
  return metres_to(pose) < boom * (was ? out_of_the_way_share : in_the_way_share);
}

/// Moves the instances from `first` on to the ghosts.
void fade_from(std::size_t first, Colour colour, Scene& scene) {
  for (const Instance& part : std::span{scene.instances}.subspan(first))
    scene.ghosts.emplace_back(part).tint = colour.faded(in_the_way_opacity);
  scene.instances.resize(first);
}

/// Short wherever a figure can shoot or be shot at, because its hitboxes do not blend.
float blend_seconds_into(Move move) {
  if (move == Move::dead) return 0.55F;
  if (move == Move::freefall || move == Move::parachute) return 0.45F;
  // These must be in shape by the time that they reach the ledge or the pipe.
  if (is_climbing(move) || move == Move::slide) return 0.1F;
  if (move == Move::dodge) return 0.05F;
  return move == Move::downed ? 0.3F : 0.13F;
}

}  // namespace

void Cast::show(const WorldView& view, const CameraRig& rig, float seconds, Scene& scene) {
  while (actors_.size() < view.figures.size()) {
    const Costume costume = costume_of(actors_.size(), *staging_);
    actors_.emplace_back().costume = costume;
  }
  for (Actor& actor : actors_) {
    ease(actor.kick, 0.0F, 14, seconds);
    ease(actor.flash, 0.0F, 12, seconds);
    actor.muzzle.reset();
    actor.shin.reset();
  }
  for (const Event& event : view.events) {
    const auto* shot = event.as<ShotEvent>();
    if (shot != nullptr && shot->actor.index() < actors_.size()) actors_[shot->actor.index()].kick = 1;
    const auto* hit = event.as<HitEvent>();
    if (hit != nullptr && hit->target.index() < actors_.size()) actors_[hit->target.index()].flash = 1;
  }

  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    const ActorId id{index};
    Actor& actor = actors_[index];
    std::optional<Figure> figure = view.figures[index];
    if (figure && id == view.self && id == view.watched && !rig.top_down()) {
      // The command's aim jumps as the crosshair passes over near things. The camera's does not.
      figure->pose.yaw = rig.camera().yaw;
      figure->pose.pitch = rig.camera().pitch;
    }
    follow(actor, figure, view.players[index].life == Life::dead, seconds);
    if (!actor.figure || actor.figure->pose.move == Move::ride) continue;
    if (actor.figure->pose.move == Move::dead && actor.move_seconds > corpse_seconds + sink_seconds) continue;

    const float own_clock = view.tick * tick_seconds + static_cast<float>(index);
    const Skeleton skeleton = animate(actor, view.tables().body, own_clock);
    Gear gear = gear_of(actor, view.tables().items);
    gear.armband = id != view.watched && view.is_teammate(id);
    if (rig.top_down() && actor.figure->pose.move != Move::dead) gear.glow += staging_->marks.figure_glow;
    if (gear.in_hand)
      actor.muzzle = skeleton.point(Bone::held, staging_->models[gear.in_hand].point("muzzle"));

    const Vec3 face = skeleton.point(Bone::head, up * (build::head / 2));
    actor.crowded = id == view.watched ? glm::distance(face, rig.camera().position) <
                                             (actor.crowded ? clear_again_metres : crowded_metres)
                                       : is_in_the_way(actor.figure->pose, view, rig, actor.crowded);
    if (id == view.watched && (rig.first_person() || actor.crowded)) continue;
    const std::size_t first = scene.instances.size();
    dress_figure(skeleton, actor.costume, gear, *staging_, scene.instances);
    if (actor.crowded) fade_from(first, actor.costume.suit, scene);
    actor.shin =
        Instance{{}, skeleton.bones[Bone::left_shin], skeleton.bulk(Bone::left_shin) * skeleton.scale};
  }
}

std::optional<Vec3> Cast::muzzle_of(ActorId actor) const {
  return actor.index() < actors_.size() ? actors_[actor.index()].muzzle : std::nullopt;
}

std::optional<Instance> Cast::shin_of(ActorId actor) const {
  return actor.index() < actors_.size() ? actors_[actor.index()].shin : std::nullopt;
}

void Cast::follow(Actor& actor, std::optional<Figure> figure, bool dead, float seconds) {
  // A server need not go on sending the dead, so a figure that dies in view falls where it was last seen.
  if (!figure && dead && actor.figure) {
    figure = actor.figure;
    figure->pose.move = Move::dead;
  }
  actor.move_seconds += seconds;
  if (figure && actor.figure) {
    const Pose& before = actor.figure->pose;
    Pose& now = figure->pose;
    if (now.move == Move::dead) now.yaw = before.yaw;
    if (now.move != before.move) actor.move_seconds = 0;
    if (now.move != before.move || (now.hands != before.hands && now.move != Move::dead)) {
      actor.leaving = actor.shown;
      actor.blend = before.move == Move::ride ? 1 : 0;
      actor.blend_seconds = blend_seconds_into(now.move);
    }
  } else if (figure) {
    actor.blend = 1;
    actor.move_seconds = canopy_seconds;
  }
  actor.blend = std::min(1.0F, actor.blend + seconds / actor.blend_seconds);
  actor.figure = figure;
}

Skeleton Cast::animate(Actor& actor, const Body& body, float clock_seconds) {
  Pose pose = actor.figure->pose;
  const bool dead = pose.move == Move::dead;
  // The dead gather speed all the way to the ground.
  const float blend = dead ? square(actor.blend) : glm::smoothstep(0.0F, 1.0F, actor.blend);
  actor.shown = posture_of(pose, body);
  if (blend < 1) actor.shown = mix(actor.leaving, actor.shown, blend);

  Posture posture = actor.shown;
  if (dead) {
    pose.position.y -= 0.4F * fraction_between(0, sink_seconds, actor.move_seconds - corpse_seconds);
    return skeleton_of(posture, pose, body);
  }
  posture.chest.pitch += 1.2F * std::sin(clock_seconds * 1.9F) + 3 * actor.kick;
  posture.head.pitch += 10 * actor.flash;
  posture.held.pitch += 5 * actor.kick;
  for (std::size_t side = 0; side < 2; ++side) {
    posture.arms[side].end -= direction_of(0, pose.pitch) * (0.05F * actor.kick);
    if (pose.move != Move::freefall) continue;
    const float buffet = clock_seconds * (11 + 2 * side_sign(side));
    posture.arms[side].end.y += 0.025F * std::sin(buffet);
    posture.legs[side].end.y += 0.04F * std::cos(buffet * 0.7F);
  }
  return skeleton_of(posture, pose, body);
}

Gear Cast::gear_of(const Actor& actor, const Items& items) const {
  const Figure& figure = *actor.figure;
  const Move move = figure.pose.move;
  const auto model = [&](ItemId item) { return item ? staging_->model_of(items[item]) : ModelId{}; };
  Gear gear;
  gear.glow = 0.6F * actor.flash;
  // What the dead had is on the ground beside them.
  if (move == Move::dead) return gear;
  gear.helmet = model(figure.armour[ArmourSlot::helmet]);
  gear.vest = model(figure.armour[ArmourSlot::vest]);
  gear.pack = move == Move::freefall || move == Move::parachute;
  if (move == Move::parachute) gear.canopy = glm::smoothstep(-0.1F, canopy_seconds, actor.move_seconds);
  const Hands hands = figure.pose.hands;
  const bool hands_free = hands == Hands::empty || hands == Hands::punching || hands == Hands::reviving;
  if (!gear.pack && move != Move::downed && !hands_free) gear.in_hand = model(figure.in_hand);
  return gear;
}

}  // namespace shackle::render
