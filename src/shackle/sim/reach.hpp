#pragma once

#include "shackle/sim/world.hpp"

namespace shackle {

/// Whether a character is near enough to use something, with nothing solid between. Glass and bars count.
/// Such an item is never a target.
inline bool is_taken_by_touch(ItemId item, const Tables& tables) {
  return tables.items[item].touch && tables.use.touch_metres > 0;
}

bool reaches_item(const Character& user, const GroundItem& item, const Tables& tables, const Space& space);
bool reaches_door(const Character& user, DoorId door, const Tables& tables, const LevelCollision& collision);
bool reaches_downed(const Character& user, Vec3 downed_position, const Tables& tables, const Space& space);

struct WorldView;

/// What `use` should act on: a downed teammate in reach, else the item or door nearest to the line of sight.
Target choose_target(const World& world, ActorId user, float yaw, float pitch);
/// The same from what a client knows, for the character whose view it is.
Target choose_target(const WorldView& view, float yaw, float pitch);

}  // namespace shackle
