#include "shackle/gameplay/door_history.hpp"

namespace shackle {

void DoorHistory::record(Tick tick, std::span<const DoorState> doors) {
  SHACKLE_ASSERT(doors.size() == known_.size());
  for (std::size_t door = 0; door < doors.size(); ++door) {
    if (doors[door] == known_[door]) continue;
    changes_[door] = {tick, known_[door]};
    known_[door] = doors[door];
    latest_change_ = tick;
  }
}

std::span<const DoorState> DoorHistory::as_seen(Moment moment, Tick now) {
  if (latest_change_ <= moment) return known_;
  seen_ = known_;
  const auto openness = [now](const DoorState& door) { return door.openness(static_cast<float>(now)); };
  for (std::size_t door = 0; door < seen_.size(); ++door) {
    const Change& change = changes_[door];
    if (change.tick > moment && openness(change.before) > openness(seen_[door])) seen_[door] = change.before;
  }
  return seen_;
}

}  // namespace shackle
