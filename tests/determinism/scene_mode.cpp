#include "determinism/scene.hpp"

namespace shackle::scene {
namespace {

/// Weapons are dealt in turn, so that every one is in somebody's hands.
void equip(Character& character, std::size_t seat, const Items& items) {
  std::vector<ItemId> weapons;
  for (const ItemId item : items.ids()) {
    if (items[item].weapon) weapons.push_back(item);
    if (items[item].throwable) character.inventory.take({item, 2}, items);
    if (items[item].category() == Category::ammo) character.inventory.take(fresh_stack(item, items), items);
  }
  character.inventory.take(fresh_stack(weapons[seat % weapons.size()], items), items);
}

}  // namespace

void SceneMode::set_up(World& world) {
  const Level& level = world.level;
  Random random{world.seed, "scene"};
  rules_.state.flight = plan_flight(level.boundary, {.height = 60, .speed = 10, .edge_margin = 12}, random);
  const ZoneSettings zone{.phases = {{2, 4, 8, 26, 1}, {0, 4, 12, 6, 4}}};
  zone_plan_ = plan_zone(zone, level.boundary, {}, random);
  loot_.spot_chance = 1;
  for (const LootDrop& drop : roll_loot(level.loot_spots, loot_, world.tables.items, random))
    world.place(drop.item);

  for (Character& character : world.characters) {
    const std::size_t seat = world.id_of(character).index();
    set_physique(character, static_cast<Physique>(seat % count_of<Physique>), world.tables);
    equip(character, seat, world.tables.items);
    character.mover.position = forward_of(static_cast<float>(seat) * 23) * 6.5F + up;
    if (seat % 2 == 1) character.mover.move = Move::ride;
  }
}

void SceneMode::before_step(World& world) {
  for (const ZoneStage& stage : zone_plan_) {
    if (stage.announced == world.tick) rules_.state.zone = stage;
  }
  const ZoneStage& zone = rules_.state.zone;
  for (const Character& character : world.characters) {
    if (!character.alive() || !zone.hurts(map_point(character.mover.position), world.tick)) continue;
    world.harms.push_back({world.id_of(character), zone.damage_per_second * tick_seconds, Cause::zone});
  }
}

}  // namespace shackle::scene
