#pragma once

// The parts of a step, in the order that `step_world` runs them.

#include <span>

#include "shackle/sim/predict.hpp"

namespace shackle {

void pull_chains(World& world);

/// `users` pressed `use` on this tick. When several reach for one item, chance decides who gets it.
void pick_up_items(World& world, std::span<ActorId> users, std::span<const Command> commands);
/// The nearest who has a use for it gets an item.
void pick_up_by_touch(World& world);
/// Gives as much of an item as fits, wherever the character is.
void take_item(World& world, ActorId actor, ItemHandle handle);
void drop_requested_items(World& world, std::span<const Command> commands);

/// Turns the tick's shots, blows and throws into harm, projectiles and grenades.
void resolve_attacks(World& world);
void fly_projectiles(World& world);
void fly_grenades(World& world);

void bleed(World& world);
/// Hurts whoever stands on harmful ground.
void scald(World& world);
/// Lands all of the tick's harm at once, then downs or kills those that it brought to nothing.
void land_harms(World& world);
/// Empties a character's inventory onto the ground around it.
void drop_everything(World& world, Character& character);
/// Takes the chain off whoever's partner is dead.
void free_survivors(World& world);
void advance_revives(World& world, std::span<const Command> commands);

/// Sets the shove of characters that stand in each other.
void part_crowds(World& world);

}  // namespace shackle
