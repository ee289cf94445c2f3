#include "shackle/sim/rewind.hpp"

namespace shackle {
namespace {

// Characters have moved, so they are where the next tick's snapshot will show them.
Tick present_of(const World& world) { return world.tick + 1; }

std::optional<Moment> moment_of(const World& world, float delay_ticks) {
  // Written so that NaN is no delay.
  if (!(delay_ticks > 0)) return std::nullopt;
  return std::max(present_of(world) - static_cast<Moment>(delay_ticks), 1.0);
}

}  // namespace

void record_history(World& world) {
  for (std::size_t seat = 0; seat < world.characters.size(); ++seat)
    world.pose_history.record(seat, present_of(world), pose_of(world.characters[seat], world.tables));
  world.door_history.record(present_of(world), world.doors);
  world.entity_history.record(present_of(world), world.entities);
}

Rewind::Rewind(World& world, float delay_ticks)
    : world_(world),
      moment_(moment_of(world, delay_ticks)),
      space_(moment_
                 ? LevelSpace{world.collision, world.door_history.as_seen(*moment_, world.tick), world.tick}
                 : world.space()) {}

std::optional<Vec3> Rewind::rough_position_of(ActorId actor) const {
  if (!moment_) return world_[actor].mover.position;
  return world_.pose_history.rough_position_at(actor.index(), *moment_);
}

std::optional<Entity> Rewind::entity_of(EntityHandle handle) const {
  Entity entity = *world_.entities.find(handle);
  if (!moment_) return entity;
  const std::optional<Vec3> position = world_.entity_history.position_at(handle, entity.position, *moment_);
  if (!position) return std::nullopt;
  entity.position = *position;
  return entity;
}

std::optional<Pose> Rewind::pose_of(ActorId actor) const {
  if (!moment_) return shackle::pose_of(world_[actor], world_.tables);
  return world_.pose_history.pose_at(actor.index(), *moment_);
}

}  // namespace shackle
