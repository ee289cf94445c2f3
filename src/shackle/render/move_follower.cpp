#include "shackle/render/move_follower.hpp"

#include "shackle/render/camera.hpp"
#include "shackle/render/ease.hpp"

namespace shackle::render {
namespace {

/// After a climb, the time in which the eyes go back to following the feet closely.
constexpr float settle_seconds = 0.5F;
/// After a gap, about the time that the camera takes to follow a runner through it.
constexpr float trailing_seconds = 0.45F;
constexpr float foresight_seconds = 0.3F;
/// Of walking speed: above any physique's walk, and below any sprint.
constexpr float sprint_share = 1.15F;
/// How far to either side of a ledge a gap is looked for.
constexpr float gap_metres = 1.2F;
/// How far over a vaulted ledge the boom passes.
constexpr float boom_room_metres = 0.45F;
/// A top that ends within this of its ledge is a wall to drop behind, not a roof.
constexpr float thin_top_metres = 0.7F;
constexpr float most_draw_in = 0.92F;

std::optional<Traversal> traversal_of(Move move) {
  if (move == Move::vault) return Traversal::vault;
  if (move == Move::mantle) return Traversal::mantle;
  if (move == Move::slide) return Traversal::slide;
  return move == Move::wall_hop ? std::optional{Traversal::wall_hop} : std::nullopt;
}

bool blocks_lens(const Space& space, Vec3 from, Vec3 motion) {
  return static_cast<bool>(space.sweep(Box::around(from, Vec3{Camera::clearance_metres}), motion));
}

/// Whether a climb goes through a gap that a camera over the shoulder could not.
bool climbs_through_a_gap(const Pose& pose, const Framing& framing, const Body& body, const Space& space) {
  if (!is_climbing(pose.move)) return false;
  const Vec3 way = forward_of(pose.heading) * gap_metres;
  const Vec3 shoulder =
      eye_position(pose.grip, 1, body) + right_of(pose.heading) * framing.side + up * framing.rise;
  return blocks_lens(space, shoulder - way, 2.0F * way);
}

/// A slide starts too late for a camera to get down in time, so this looks ahead of a sprint as well.
bool runs_under_something(const Pose& pose, const Tables& tables, const Space& space) {
  const bool sprints =
      pose.move == Move::walk && glm::length(pose.velocity) > tables.movement.walk_speed * sprint_share;
  if (!sprints && pose.move != Move::slide) return false;
  const Vec3 way = at_height(pose.velocity, 0) * foresight_seconds;
  return blocks_lens(space, pose.position + up * tables.body.eye_height, way) &&
         !blocks_lens(space, pose.position + up * (tables.body.crouched_height / 2), way);
}

bool ends_in_a_drop(const Pose& pose, const Body& body, const Space& space) {
  const Vec3 beyond = pose.grip + forward_of(pose.heading) * thin_top_metres;
  return !space.ray(beyond + up * body.step_height, beyond - up * body.step_height, Blocks::movement);
}

/// In a climb the eyes turn towards the hands, up or down, until those let go.
float dip_for(const Pose& pose, const Body& body, float most) {
  if (!is_climbing(pose.move)) return most;
  const float below = pose.pitch - pitch_of(pose.grip - eye_position(pose.position, pose.crouch, body));
  return most * glm::clamp(below / 45, -1.0F, 1.0F) * hold_on_ledge(pose, 0, body);
}

}  // namespace

void MoveFollower::update(const WorldView& view, const Pose& pose, const RigSettings& settings,
                          float seconds) {
  const Body& body = view.tables().body;
  const LevelSpace space = view.space();
  const std::optional<Traversal> traversal = traversal_of(pose.move);
  const Lean wanted = traversal ? settings.leans[*traversal] : Lean{};
  ease(lean.dip, dip_for(pose, body, wanted.dip), settings.lean_rate, seconds);
  ease(lean.roll, wanted.roll * (1 - pose.aim), settings.lean_rate, seconds);
  lean.widening = glm::mix(wanted.widening, 1.0F, pose.aim);

  const auto count = [&](float& since, bool now) { since = now ? 0 : since + seconds; };
  count(since_climb_seconds_, is_climbing(pose.move));
  count(since_vault_seconds_, pose.move == Move::vault);
  const bool goes_under = runs_under_something(pose, view.tables(), space);
  count(since_gap_seconds_, goes_under || climbs_through_a_gap(pose, settings.shoulder, body, space));
  const auto follow = [&](float& share, float target) {
    ease(share, target, target > share ? settings.tuck_rate : settings.release_rate, seconds);
  };
  calm = fraction_between(settle_seconds, settle_seconds / 2, since_climb_seconds_);
  follow(tuck, since_gap_seconds_ < trailing_seconds ? 1 : 0);
  follow(duck, goes_under ? 1 : 0);
  // One that has fallen far since would be left out of the picture.
  if (pose.move == Move::vault) clear_height = pose.grip.y + boom_room_metres;
  clear_height = std::min(clear_height, pose.position.y + body.height + boom_room_metres);
  follow(lift, since_vault_seconds_ < trailing_seconds ? 1 : 0);
  if (pose.move == Move::mantle && ends_in_a_drop(pose, body, space))
    follow(draw_in, most_draw_in * glm::smoothstep(0.3F, 0.8F, pose.progress));
  if (since_climb_seconds_ > trailing_seconds) follow(draw_in, 0);
}

}  // namespace shackle::render
