#include "shackle/nav/link_run.hpp"

#include <utility>

namespace shackle {
namespace {

// Enough to crouch through the longest low passage.
constexpr Tick longest_link_ticks = 8 * ticks_per_second;
constexpr Tick most_stalled_ticks = 8;
constexpr float stalled_speed = 0.5F;
// A slide goes on for about this far, whatever it was for.
constexpr float most_overrun_metres = 9;
// Under the lower end. A body that catches a ledge hangs less far below it.
constexpr float lost_depth_metres = 3;
constexpr Vec3 landing_reach{0.35F, 0.5F, 0.35F};
constexpr float same_landing_metres = 4;
constexpr float same_landing_rise = 1.2F;

// No body moves this far in a tick.
constexpr float least_teleport_metres = 1.2F;

// Up picks the high move and down the low one, where there are both.
constexpr float choosing_pitch = 8;
// Back towards the line: the share of the stick for each metre off it, and the time for which drift is
// foreseen.
constexpr float steer_a_metre = 1.5F;
constexpr float steer_ahead_seconds = 0.15F;
constexpr float most_steer = 0.8F;

bool on_its_feet(const Mover& mover) {
  return mover.grounded && (mover.move == Move::walk || mover.move == Move::crouch);
}

}  // namespace

LinkControls LinkRun::controls(const Mover& mover) const {
  const LinkKind kind = link_->kind;
  if (teleported_) return {.look = {link_->yaw, 0}};
  const Vec3 right = right_of(link_->yaw);
  const float astray =
      glm::dot(mover.position + mover.velocity * steer_ahead_seconds - link_->start.position, right);
  const Vec3 heading =
      forward_of(link_->yaw) - right * glm::clamp(astray * steer_a_metre, -most_steer, most_steer);
  // Held through a climb, the button would start another before the first could be seen to have landed.
  const bool ready = on_its_feet(mover) || (kind == LinkKind::leap && mover.move == Move::air);
  return {
      .heading = glm::normalize(map_point(heading)),
      .look = {link_->yaw, kind == LinkKind::slide ? -choosing_pitch : choosing_pitch},
      .parkour = ready && kind != LinkKind::drop && kind != LinkKind::crouch && kind != LinkKind::teleport,
      .crouch = kind == LinkKind::crouch};
}

LinkRun::State LinkRun::judge(const Mover& mover, const NavQuery& nav) {
  const Vec3 forward = forward_of(link_->yaw);
  const float beyond = glm::dot(mover.position - link_->start.position, forward) - link_->past_metres;
  const Vec3 before = std::exchange(last_position_, mover.position).value_or(mover.position);
  teleported_ = teleported_ || glm::distance(before, mover.position) > least_teleport_metres;
  const bool wants_teleport = link_->kind == LinkKind::teleport;
  if (teleported_ && !wants_teleport) return State::failed;
  if (on_its_feet(mover) && (wants_teleport ? teleported_ : beyond >= 0)) {
    if (const auto point = nav.nearest(mover.position, landing_reach)) {
      landing_ = *point;
      return State::landed;
    }
  }
  const bool stalled = on_its_feet(mover) && glm::dot(mover.velocity, forward) < stalled_speed;
  stalled_ticks_ = stalled ? stalled_ticks_ + 1 : 0;
  const bool lost =
      !wants_teleport &&
      (beyond > most_overrun_metres || beyond < -link_->past_metres - most_overrun_metres ||
       mover.position.y < std::min(link_->start.position.y, link_->end.position.y) - lost_depth_metres);
  return lost || stalled_ticks_ > most_stalled_ticks || ++ticks_ > longest_link_ticks ? State::failed
                                                                                      : State::under_way;
}

bool LinkRun::landed_at_end(const NavGraph& graph) const {
  const Vec3 miss = landing_.position - link_->end.position;
  return graph.same_part(landing_.polygon, link_->end.polygon) && glm::length(miss) < same_landing_metres &&
         std::abs(miss.y) < same_landing_rise;
}

}  // namespace shackle
