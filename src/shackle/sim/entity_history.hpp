#pragma once

#include <vector>

#include "shackle/gameplay/pose_history.hpp"
#include "shackle/sim/entity.hpp"

namespace shackle {

/// Where entities have been, so that a shot can be judged against what its shooter was seeing. It keeps only
/// the ticks that clients are sent, and takes no memory in a game that has no entities.
class EntityHistory {
 public:
  explicit EntityHistory(const PoseHistory::Settings& settings);

  /// Call on every tick, in order.
  void record(Tick tick, const Pool<Entity>& entities);
  /// None if it did not exist then, or that time is no longer kept. After the last record it is as it is
  /// `now`.
  std::optional<Vec3> position_at(EntityHandle handle, Vec3 now, Moment moment) const;

 private:
  struct Record {
    Vec3 position{0};
    std::uint16_t generation = 0;
  };
  struct Row {
    Tick tick = -1;
    std::vector<Record> slots;
  };

  std::size_t row_of(Tick tick) const { return static_cast<std::size_t>(tick / every_) % rows_.size(); }
  std::optional<Vec3> recorded(EntityHandle handle, Tick tick) const;

  Tick every_;
  Tick last_ = -1;
  std::vector<Row> rows_;  ///< A ring.
};

}  // namespace shackle
