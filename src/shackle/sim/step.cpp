#include "shackle/sim/step.hpp"

#include "shackle/core/hash.hpp"
#include "shackle/sim/pairs.hpp"
#include "shackle/sim/rewind.hpp"
#include "shackle/sim/systems.hpp"

namespace shackle {
namespace {

// Everyone moves before anyone attacks, so that a shot meets the same poses whichever seat fires it.
void move_characters(World& world, const SharedRules& rules, std::span<const Command> commands) {
  const Setting setting{&world.tables, &world.level, &world.collision};
  world.order.clear();
  world.attacks.clear();
  for (Character& character : world.characters) {
    const ActorId actor = world.id_of(character);
    const Command& command = commands[actor.index()];
    if (command.buttons.pressed_since(character.held).has(Button::use)) world.order.push_back(actor);
    const std::optional<Tether> tether =
        character.chained_to ? tether_of(world.chain_of(actor), end_of(actor, character.chained_to),
                                         world.tables.chain, world.tables.body)
                             : std::nullopt;
    const Deeds deeds = step_character(character, command, world.tick, world.doors, setting, rules, tether);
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

void step_world(World& world, Mode& mode, std::span<const Command> commands) {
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
  move_characters(world, mode.shared(), commands);
  pull_chains(world);
  record_history(world);
  pick_up_items(world, world.order, commands);
  pick_up_by_touch(world);
  drop_requested_items(world, commands);
  resolve_attacks(world);
  fly_projectiles(world);
  fly_grenades(world);
  bleed(world);
  scald(world);
  land_harms(world);
  free_survivors(world);
  advance_revives(world, commands);
  part_crowds(world);
  mode.after_step(world);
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
