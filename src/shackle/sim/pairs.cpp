#include "shackle/sim/pairs.hpp"

#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

void jump_with(Character& rider, const Character& jumper) {
  rider.mover.move = jumper.mover.move;
  rider.mover.position = jumper.mover.position;
  rider.mover.velocity = jumper.mover.velocity;
}

// The chain wraps only around what never moves, so a door must not shut on it.
void hold_doors_open(const ChainPath& chain, Tick tick, std::span<DoorState> doors, const Setting& setting) {
  constexpr float probe_metres = 0.25F;
  Box area;
  for (const Vec3 point : chain.points) area.include(point);
  setting.collision->each_door_in(area.grown(Vec3{probe_metres}), [&](DoorId id) {
    DoorState& door = doors[id.index()];
    if (door.open) return;
    const auto probes = static_cast<int>(chain.length() / probe_metres);
    for (int probe = 1; probe < probes; ++probe) {
      const Vec3 point = chain.along(ChainEnd::first, static_cast<float>(probe) * probe_metres);
      if (door.moving(tick) && setting.collision->in_doorway(id, Box::around(point, Vec3{probe_metres / 2})))
        return door.reverse(tick, to_ticks(setting.tables->use.door_seconds));
    }
  });
}

}  // namespace

void step_pair(Character& first, Character& last, ChainPath& chain, Tick tick, std::span<DoorState> doors,
               const Setting& setting) {
  const Tables& tables = *setting.tables;
  const LevelSpace space{*setting.collision, doors, tick};
  const auto rides = [](const Character& one) { return one.mover.move == Move::ride; };
  if (rides(first) && rides(last)) return;
  if (rides(first)) jump_with(first, last);
  if (rides(last)) jump_with(last, first);
  if (is_dropping(first.mover.move) && is_dropping(last.mover.move))
    return fall_together(first.mover, last.mover, tables.body, space);

  const bool was_attached = chain.attached();
  step_chain(first.mover, last.mover, chain, tables.chain, tables.body, {space, setting.collision->fixed()});
  if (!chain.attached()) return;
  if (!was_attached && space.ray(chain.points[0], chain.points.back(), Blocks::movement)) {
    chain = {};
  } else {
    hold_doors_open(chain, tick, doors, setting);
  }
}

void pull_chains(World& world) {
  const Setting setting{&world.tables, &world.level, &world.collision};
  for (Character& character : world.characters) {
    const ActorId actor = world.id_of(character);
    if (character.chained_to && actor < character.chained_to && character.alive() &&
        world[character.chained_to].alive()) {
      step_pair(character, world[character.chained_to], world.chains[actor.index()], world.tick, world.doors,
                setting);
    }
  }
}

void free_survivors(World& world) {
  for (Character& character : world.characters) {
    if (character.alive() || !character.chained_to) continue;
    const ActorId partner = std::exchange(character.chained_to, {});
    world[partner].chained_to = {};
    world.chains[std::min(partner, world.id_of(character)).index()] = {};
  }
}

}  // namespace shackle
