#include "shackle/sim/shot_trace.hpp"

namespace shackle {

ShotTrace::ShotTrace(Vec3 from, Vec3 to, const Space& space, const Body& body, float radius)
    : space_(&space),
      body_(&body),
      radius_(radius),
      from_(from),
      solid_(space.ray(from, to, Blocks::shots)),
      end_(glm::mix(from, to, solid_.fraction)) {}

bool ShotTrace::passes_near(Vec3 feet) const {
  const Vec3 middle = feet + up * (body_->height / 2);
  const Vec3 way = end_ - from_;
  const float along = fraction_between(0, length_squared(way), glm::dot(middle - from_, way));
  return length_squared(from_ + way * along - middle) < square(body_->height * (radius_ > 0 ? 2.0F : 1.0F));
}

bool ShotTrace::offer(const Pose& pose) {
  if (pose.move == Move::dead || pose.move == Move::ride) return false;
  if (radius_ > 0) return offer_cylinder(pose.position);
  const auto hit = hit_body(pose, *body_, from_, end_);
  if (!hit) return false;
  // Bodies can overlap, and a shot may start inside someone who is behind the shooter.
  if (hit->fraction == 0 && glm::dot(flattened(pose.position - from_), end_ - from_) < 0) return false;
  // Limbs reach outside the box that a body moves in. One that pokes through a wall is not there to be hit.
  const Vec3 point = glm::mix(from_, end_, hit->fraction);
  const float height = glm::mix(body_->height, body_->crouched_height, pose.crouch);
  const Vec3 spine = pose.position + up * glm::clamp(point.y - pose.position.y, 0.1F * height, 0.9F * height);
  if (space_->ray(spine, point, Blocks::shots)) return false;
  end_ = point;
  part_ = hit->part;
  return true;
}

bool ShotTrace::offer(const Entity& entity) {
  const std::optional<float> share = entity.hit_by(from_, end_);
  if (!share) return false;
  end_ = glm::mix(from_, end_, *share);
  part_ = BodyPart::chest;
  return true;
}

bool ShotTrace::offer_cylinder(Vec3 feet) {
  const Vec2 offset = map_point(feet - from_);
  const Vec2 way = normalized_or(map_point(end_ - from_));
  const float along = glm::dot(offset, way);
  const float inside = square(body_->width / 2 + radius_) - (length_squared(offset) - square(along));
  // One that starts inside counts only while it is heading in.
  if (inside < 0 || along <= 0) return false;
  const float share = std::max(along - std::sqrt(inside), 0.0F) / glm::length(map_point(end_ - from_));
  const Vec3 point = glm::mix(from_, end_, share);
  // From above, nobody can tell who is on a table or in a jump. So only a floor between puts a body out of
  // line.
  const float height = glm::clamp(point.y - feet.y, 0.1F * body_->height, 0.9F * body_->height);
  const Vec3 spine = feet + up * height;
  if (share > 1 || std::abs(point.y - spine.y) > body_->height || space_->ray(spine, point, Blocks::shots))
    return false;
  end_ = point;
  part_ = BodyPart::chest;
  return true;
}

ImpactEvent ShotTrace::impact(ActorId shooter, ItemId weapon) const {
  if (part_) return {shooter, weapon, end_, normalized_or(from_ - end_), {}, true};
  return {shooter, weapon, end_, solid_.normal, solid_ ? MaterialId{solid_.surface} : MaterialId{}, false};
}

}  // namespace shackle
