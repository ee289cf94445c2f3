#pragma once

#include "shackle/collision/space.hpp"
#include "shackle/movement/body.hpp"

namespace shackle {

/// A body's box on its way through a space: the collision half of the mover, with no rules about speed in it.
class Sweeper {
 public:
  Sweeper(const Body& body, bool crouched, const Space& space);

  struct Motion {
    Vec3 position{0};
    Vec3 velocity{0};
    bool grounded = false;
  };

  /// One tick along the ground: up slopes and steps, along walls, and down again onto whatever is within a
  /// step.
  Motion walk(Vec3 position, Vec3 velocity) const;
  /// One tick through the air, sliding along whatever is too steep to stand on.
  Motion fly(Vec3 position, Vec3 velocity) const;
  /// The nearest place that is clear of solids, for a body that a door has slid into. Unchanged if there is
  /// none.
  Vec3 freed(Vec3 position) const;

  Hit sweep(Vec3 position, Vec3 motion) const { return space_->sweep(box_.moved(position), motion); }
  bool walkable(const Hit& hit) const { return hit && hit.normal.y >= least_floor_normal_y_; }

 private:
  struct Advance {
    Vec3 position{0};
    Vec3 velocity{0};
    bool blocked = false;
  };

  Advance advance(Vec3 position, Vec3 velocity) const;
  bool tread_ahead(const Advance& raised, Vec3 descent) const;

  const Space* space_;
  Box box_;
  float step_height_;
  float least_floor_normal_y_;
};

}  // namespace shackle
