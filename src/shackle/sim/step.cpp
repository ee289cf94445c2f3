#include "shackle/sim/step.hpp"

#include "shackle/core/hash.hpp"
#include "shackle/sim/pairs.hpp"
#include "shackle/sim/rewind.hpp"
#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

// Everyone moves before anyone attacks, so that a shot meets the same poses whichever seat fires it.
void move_characters(World& world, const SharedRules& rules, std::span<const Command> commands,
                     const Workers& workers) {
  constexpr std::size_t characters_a_batch = 128;
  world.order.clear();
  world.attacks.clear();
  for (std::size_t seat = 0; seat < commands.size(); ++seat) {
    if (commands[seat].buttons.pressed_since(world.characters[seat].held).has(Button::use))
      world.order.emplace_back(seat);
  }
  const auto move = [&](std::size_t seat) {
    Character& character = world.characters[seat];
    const ActorId actor{seat};
    const std::optional<Tether> tether =
        character.chained_to ? tether_of(world.chain_of(actor), end_of(actor, character.chained_to),
                                         world.tables.chain, world.tables.body)
                             : std::nullopt;
    world.deeds[seat] = step_character(character, commands[seat], world.tick, world.doors,
                                       {&world.tables, &world.level, &world.collision}, rules, tether);
  };
  workers.each(commands.size(), characters_a_batch, std::cref(move));

  for (const Character& character : world.characters) {
    const ActorId actor = world.id_of(character);
    const Command& command = commands[actor.index()];
    const Deeds& deeds = world.deeds[actor.index()];
    if (deeds.bought) world.announce(UpgradeEvent{{actor, deeds.bought, character.mover.position}});
    if (deeds.movement.began) world.announce(TraversalEvent{actor, *deeds.movement.began});
    if (deeds.movement.fall_damage > 0)
      world.harms.push_back({actor, deeds.movement.fall_damage, Cause::fall});
    if (deeds.arms.healed_with)
      world.announce(HealedEvent{{actor, deeds.arms.healed_with, character.mover.position}});
    if (deeds.arms.fired || deeds.arms.thrown || deeds.arms.struck)
      world.attacks.push_back(
          {actor, deeds.eye, deeds.arms, command.view_delay_ticks, command.wants_shot_report});
  }
}

}  // namespace

void step_world(World& world, Mode& mode, std::span<const Command> commands, const Workers& workers,
                const Laps& laps) {
  SHACKLE_ASSERT(commands.size() == world.characters.size());
  if (world.tick > 0) {
    world.events.clear();
    world.item_changes.clear();
  }
  world.bullet_paths.clear();
  world.entity_hits.clear();
  world.shot_reports.clear();
  mode.before_step(world);
  mode.note_commands(world, commands);
  laps.end("game rules");
  move_characters(world, mode.shared(), commands, workers);
  pull_chains(world);
  laps.end("movement");
  record_history(world);
  laps.end("rewind history");
  pick_up_items(world, world.order, commands);
  pick_up_by_touch(world);
  drop_requested_items(world, commands);
  laps.end("items");
  resolve_attacks(world);
  fly_projectiles(world);
  fly_grenades(world);
  laps.end("shots");
  bleed(world);
  scald(world);
  land_harms(world);
  free_survivors(world);
  advance_revives(world, commands);
  part_crowds(world);
  laps.end("harm and crowds");
  mode.after_step(world);
  laps.end("game rules");
  ++world.tick;
}

std::uint64_t state_hash(const World& world, const Mode& mode) {
  BitWriter mode_state;
  mode.shared().write_state(mode_state);
  Hasher hasher;
  hasher.add_value(world);
  hasher.add_value(mode_state.bytes());
  return hasher.value();
}

}  // namespace shackle
