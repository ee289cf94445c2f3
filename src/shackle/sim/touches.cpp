// What happens to a character because of where it stands: items that it walks over, and harmful ground.

#include <algorithm>

#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

/// Even a dodge covers less than a touch's width in this time.
constexpr Tick ticks_per_touch_check = 3;
constexpr float touch_height_metres = 1;
constexpr float ground_probe_metres = 0.25F;

bool has_use_for(const Character& character, ItemId item, const Tables& tables) {
  const std::optional<Healing>& healing = tables.items[item].healing;
  return healing ? health_as_medium(character, tables) < std::min(healing->up_to, tables.combat.health)
                 : character.inventory.has_room_for(item, tables.items);
}

/// `walkers` are in order along X.
ActorId nearest_taker(const World& world, const GroundItem& item, std::span<const ActorId> walkers) {
  const float reach = world.tables.use.touch_metres;
  const auto x_of = [&](ActorId actor) { return world[actor].mover.position.x; };
  ActorId taker;
  float nearest = reach;
  for (auto walker = std::ranges::lower_bound(walkers, item.position.x - reach, {}, x_of);
       walker != walkers.end() && x_of(*walker) <= item.position.x + reach; ++walker) {
    const Character& character = world[*walker];
    const Vec3 offset = character.mover.position - item.position;
    const float distance = glm::length(map_point(offset));
    if (distance >= nearest || std::abs(offset.y) > touch_height_metres ||
        !has_use_for(character, item.stack.item, world.tables) ||
        world.space().ray(eye_position(character.mover, world.tables.body),
                          item.position + up * ground_probe_metres, Blocks::movement))
      continue;
    nearest = distance;
    taker = *walker;
  }
  return taker;
}

}  // namespace

void pick_up_by_touch(World& world) {
  if (world.tables.use.touch_metres == 0 || world.tick % ticks_per_touch_check != 0) return;
  std::vector<ActorId>& walkers = world.order;
  walkers.clear();
  for (const Character& character : world.characters) {
    if (character.on_foot()) walkers.push_back(world.id_of(character));
  }
  std::ranges::sort(walkers, {},
                    [&](ActorId actor) { return std::pair{world[actor].mover.position.x, actor}; });
  world.items.each([&](ItemHandle handle, const GroundItem& item) {
    if (!world.tables.items[item.stack.item].touch) return;
    if (const ActorId taker = nearest_taker(world, item, walkers)) take_item(world, taker, handle);
  });
}

void scald(World& world) {
  if (!world.collision.has_harm()) return;
  for (const Character& character : world.characters) {
    if (!character.alive()) continue;
    const Mover& mover = character.mover;
    const float damage = world.collision.harm_at(mover.position, mover.grounded ? ground_probe_metres : 0);
    if (damage > 0) world.harms.push_back({world.id_of(character), damage * tick_seconds, Cause::acid});
  }
}

}  // namespace shackle
