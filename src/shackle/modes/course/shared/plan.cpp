#include "shackle/modes/course/shared/plan.hpp"

namespace shackle::course {

void Lesson::prepare(Complaints& complaints) const {
  if (move.has_value() == goal.has_value()) complaints.add("", "expected exactly one of 'move' and 'goal'");
}

std::optional<std::size_t> Tutorial::station_of(Vec3 position) const {
  const Vec3 local = start.transform().to_local(position);
  const float along = -local.z / station.y;
  const bool inside =
      std::abs(local.x) <= station.x && along >= 0 && along < static_cast<float>(lessons.size() + 1);
  return inside ? std::optional{static_cast<std::size_t>(along)} : std::nullopt;
}

void Tutorial::prepare(Complaints& complaints) const {
  if (lessons.empty()) complaints.add("lessons", "expected at least one lesson");
  if (praise.empty()) complaints.add("praise", "expected at least one phrase");
}

bool Trial::in_gate(std::size_t gate, Vec3 feet) const {
  // A step's worth below the ground, for a gate on a slope.
  const Box opening{{-gate_size.x / 2, -0.5F, -gate_size.z}, {gate_size.x / 2, gate_size.y, 0}};
  return opening.contains(gates[gate].transform().to_local(feet));
}

void Trial::prepare(Complaints& complaints) const {
  if (gates.size() < 2) complaints.add("gates", "expected at least two gates: a start and a finish");
}

Spot Range::target_at(std::size_t target, float tick) const {
  const RangeTarget& board = targets[target];
  const float swing = sin_degrees(glm::fract(tick * tick_seconds / board.sweep_seconds) * 360);
  return {board.at + right_of(start.yaw) * (board.sweep_metres * swing), start.yaw};
}

}  // namespace shackle::course
