#include "shackle/gameplay/pose_history.hpp"

#include "shackle/core/wire.hpp"

namespace shackle {

PoseHistory::PoseHistory(std::size_t actors, const Settings& settings)
    : settings_(settings), spans_(actors), poses_(actors * static_cast<std::size_t>(settings.kept_ticks)) {
  SHACKLE_ASSERT(settings.kept_ticks > 0 && settings.sent_every_ticks > 0);
}

std::size_t PoseHistory::slot_of(std::size_t actor, Tick tick) const {
  return static_cast<std::size_t>(tick % settings_.kept_ticks) * spans_.size() + actor;
}

void PoseHistory::record(std::size_t actor, Tick tick, const Pose& pose) {
  SHACKLE_ASSERT(actor < spans_.size() && tick >= 0);
  Span& span = spans_[actor];
  const auto follows = [&](const Pose& before) {
    const bool respawned = before.move == Move::dead && pose.move != Move::dead;
    return !respawned && length_squared(pose.position - before.position) <= square(settings_.teleport_metres);
  };
  const bool unbroken =
      span.holds(tick - 1) && span.last == tick - 1 && follows(poses_[slot_of(actor, span.last)]);
  span = {unbroken ? std::max(span.first, tick - settings_.kept_ticks + 1) : tick, tick};
  poses_[slot_of(actor, tick)] = pose;
}

void PoseHistory::cut(std::size_t actor) { spans_.at(actor) = {}; }

std::optional<Pose> PoseHistory::pose_at(std::size_t actor, Moment moment) const {
  const Span span = spans_.at(actor);
  if (!span.holds(moment)) return std::nullopt;
  const auto whole = static_cast<Tick>(moment);
  const Tick sent = whole - whole % settings_.sent_every_ticks;
  const Tick earlier = std::max(sent, span.first);
  const Tick later = std::min(sent + settings_.sent_every_ticks, span.last);
  const auto as_sent = [&](Tick tick) {
    Pose pose = poses_[slot_of(actor, tick)];
    quantise(pose);
    return pose;
  };
  if (earlier == later) return as_sent(earlier);
  return mix(as_sent(earlier), as_sent(later), static_cast<float>((moment - earlier) / (later - earlier)));
}

std::optional<Vec3> PoseHistory::rough_position_at(std::size_t actor, Moment moment) const {
  if (!spans_.at(actor).holds(moment)) return std::nullopt;
  return poses_[slot_of(actor, static_cast<Tick>(moment))].position;
}

}  // namespace shackle
