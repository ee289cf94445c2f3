#include "shackle/sim/reach.hpp"

#include "shackle/sim/world_view.hpp"

namespace shackle {
namespace {

// An item is reached for a little above the floor that it lies on.
constexpr Vec3 grip_offset{0, 0.1F, 0};

// Keeps whichever of the things offered is nearest to the line of sight. What is underfoot counts from any
// angle.
class TargetChoice {
 public:
  TargetChoice(const Character& user, float yaw, float pitch, const Setting& setting, const Space& space)
      : user_(user),
        setting_(setting),
        space_(space),
        eye_(eye_position(user.mover, setting.tables->body)),
        look_(direction_of(yaw, pitch)) {}

  void offer_teammate(ActorId actor, Move move, Vec3 position) {
    if (move == Move::downed && reaches_downed(user_, position, *setting_.tables, space_))
      offer(actor, position, 10);
  }

  void offer_item(ItemHandle handle, const GroundItem& item) {
    if (is_taken_by_touch(item.stack.item, *setting_.tables) ||
        !reaches_item(user_, item, *setting_.tables, space_))
      return;
    const bool fits = user_.inventory.has_room_for(item.stack.item, setting_.tables->items);
    const bool underfoot = glm::distance(item.position, user_.mover.position) < 1;
    if (underfoot || facing(item.position) > 0.3F) offer(handle, item.position, fits ? 0 : -0.1F);
  }

  void offer_doors(std::span<const DoorState> doors) {
    const Box area = Box::around(eye_, Vec3{setting_.tables->use.reach});
    setting_.collision->each_door_in(area, [&](DoorId door) {
      if (!setting_.tables->use.can_work(doors[door.index()])) return;
      const Box& doorway = setting_.collision->doorway(door);
      const Vec3 point = doorway.nearest_to(eye_ + look_ * glm::distance(eye_, doorway.centre()));
      if (facing(point) > 0.6F && reaches_door(user_, door, *setting_.tables, *setting_.collision))
        offer(door, point, -0.02F);
    });
  }

  const Target& best() const { return best_; }

 private:
  float facing(Vec3 point) const { return glm::dot(look_, normalized_or(point - eye_, look_)); }

  void offer(const Target& target, Vec3 point, float bonus) {
    const float score = facing(point) + bonus;
    if (score <= best_score_) return;
    best_ = target;
    best_score_ = score;
  }

  const Character& user_;
  Setting setting_;
  const Space& space_;
  Vec3 eye_;
  Vec3 look_;
  Target best_;
  float best_score_ = std::numeric_limits<float>::lowest();
};

}  // namespace

bool reaches_item(const Character& user, const GroundItem& item, const Tables& tables, const Space& space) {
  const Vec3 eye = eye_position(user.mover, tables.body);
  return user.on_foot() && length_squared(item.position - eye) <= square(tables.use.reach) &&
         !space.ray(eye, item.position + grip_offset, Blocks::movement);
}

bool reaches_door(const Character& user, DoorId door, const Tables& tables, const LevelCollision& collision) {
  const Vec3 eye = eye_position(user.mover, tables.body);
  const Box& doorway = collision.doorway(door);
  if (!user.on_foot() || glm::distance(eye, doorway.nearest_to(eye)) > tables.use.reach) return false;
  // A door may hang on the far face of its wall, or have its middle behind its frame.
  const auto in_the_open = [&](Vec3 point) { return !collision.fixed().ray(eye, point, Blocks::movement); };
  return in_the_open(doorway.centre()) || in_the_open(doorway.nearest_to(eye));
}

bool reaches_downed(const Character& user, Vec3 downed_position, const Tables& tables, const Space& space) {
  const Vec3 middle = downed_position + up * (tables.body.crouched_height / 2);
  return user.on_foot() &&
         glm::distance(user.mover.position, downed_position) <= tables.combat.revive_reach &&
         !space.ray(eye_position(user.mover, tables.body), middle, Blocks::movement);
}

Target choose_target(const World& world, ActorId user, float yaw, float pitch) {
  const LevelSpace space = world.space();
  TargetChoice choice{world[user], yaw, pitch, {&world.tables, &world.level, &world.collision}, space};
  for (const Character& other : world.characters) {
    if (other.team == world[user].team)
      choice.offer_teammate(world.id_of(other), other.mover.move, other.mover.position);
  }
  world.items.each([&](ItemHandle handle, const GroundItem& item) { choice.offer_item(handle, item); });
  choice.offer_doors(world.doors);
  return choice.best();
}

Target choose_target(const WorldView& view, float yaw, float pitch) {
  const LevelSpace space = view.space();
  TargetChoice choice{view.character, yaw, pitch, view.setting, space};
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const Figure* figure = view.figure(ActorId{seat});
    if (figure != nullptr && view.is_teammate(ActorId{seat}))
      choice.offer_teammate(ActorId{seat}, figure->pose.move, figure->pose.position);
  }
  for (const SeenItem& seen : view.items) choice.offer_item(seen.handle, seen.item);
  choice.offer_doors(view.doors);
  return choice.best();
}

}  // namespace shackle
