#include "shackle/sim/entity_history.hpp"

namespace shackle {

EntityHistory::EntityHistory(const PoseHistory::Settings& settings)
    : every_(settings.sent_every_ticks), rows_(static_cast<std::size_t>(settings.kept_ticks / every_) + 1) {}

void EntityHistory::record(Tick tick, const Pool<Entity>& entities) {
  if (tick % every_ != 0) return;
  Row& row = rows_[row_of(tick)];
  row.tick = last_ = tick;
  row.slots.clear();
  entities.each([&](EntityHandle handle, const Entity& entity) {
    row.slots.resize(handle.index);
    row.slots.push_back({entity.position, handle.generation});
  });
}

std::optional<Vec3> EntityHistory::recorded(EntityHandle handle, Tick tick) const {
  const Row& row = rows_[row_of(tick)];
  if (row.tick != tick || handle.index >= row.slots.size()) return std::nullopt;
  const Record& record = row.slots[handle.index];
  return record.generation == handle.generation ? std::optional{record.position} : std::nullopt;
}

std::optional<Vec3> EntityHistory::position_at(EntityHandle handle, Vec3 now, Moment moment) const {
  if (moment > last_) return now;
  const Tick before = static_cast<Tick>(std::max(moment, 0.0)) / every_ * every_;
  const std::optional<Vec3> from = recorded(handle, before);
  const std::optional<Vec3> to = recorded(handle, before + every_);
  if (!from || !to) return from;
  return glm::mix(*from, *to, static_cast<float>((moment - before) / every_));
}

}  // namespace shackle
