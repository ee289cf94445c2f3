#pragma once

#include "shackle/sim/world.hpp"

namespace shackle {

/// Call once a step, when everyone has moved.
void record_history(World& world);

/// The world as one attack meets it: as its attacker's screen showed it, or with no delay, as it is.
class Rewind {
 public:
  /// Good until the next one is made from the same world.
  Rewind(World& world, float delay_ticks);

  const Space& space() const { return space_; }
  /// None for a character that was not yet in its present life, or its present place after a teleport.
  std::optional<Vec3> rough_position_of(ActorId actor) const;
  std::optional<Pose> pose_of(ActorId actor) const;
  /// Of one that exists now. None if it did not yet.
  std::optional<Entity> entity_of(EntityHandle handle) const;

 private:
  const World& world_;
  std::optional<Moment> moment_;
  LevelSpace space_;
};

}  // namespace shackle
