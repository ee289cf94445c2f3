#pragma once

#include "shackle/sim/entity.hpp"
#include "shackle/sim/events.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle {

/// One stretch of a bullet's way. It starts out ending on the first solid, and each body that is offered may
/// end it sooner.
class ShotTrace {
 public:
  /// `radius` is the weapon's `bullet_radius`.
  ShotTrace(Vec3 from, Vec3 to, const Space& space, const Body& body, float radius = 0);

  /// A quick test that spares posing those who are nowhere near.
  bool passes_near(Vec3 feet) const;
  /// Whether the stretch now ends in this body.
  bool offer(const Pose& pose);
  bool offer(const Entity& entity);

  bool stopped() const { return part_ || solid_; }
  Vec3 end() const { return end_; }
  /// None unless it ends in a body.
  std::optional<BodyPart> part() const { return part_; }
  ImpactEvent impact(ActorId shooter, ItemId weapon) const;

 private:
  bool offer_cylinder(Vec3 feet);

  const Space* space_;
  const Body* body_;
  float radius_;
  Vec3 from_;
  Hit solid_;
  Vec3 end_;
  std::optional<BodyPart> part_;
};

}  // namespace shackle
