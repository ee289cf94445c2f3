#pragma once

// How a bot judges the enemies that it knows of.

#include "shackle/bots/memory.hpp"

namespace shackle {

/// The enemy that it means to fight, if any. It sticks with `current` unless another is much more pressing.
const Contact* choose_enemy(const Situation& at, const Memory& memory, ActorId current);
/// Someone within a throw who stands still, or has gone to ground in a fight. Null if there is none.
const Contact* choose_blast_target(const Situation& at, const Memory& memory, ActorId current);
/// The nearest standing enemy that was seen or heard within the last `seconds`, or null.
const Contact* nearest_enemy(const Situation& at, const Memory& memory, float seconds);
/// The match's boldness, or more against a person: bots that spared people for the sake of the pace would be
/// no match.
float boldness_towards(const Situation& at, const Contact& contact);
/// Whether to fight from that distance. With a weapon that is better from nearer, it closes in.
bool is_near_enough(const Situation& at, float distance);
/// Whether that enemy hurt it a moment ago.
bool provoked_by(const Situation& at, const Contact& contact);

}  // namespace shackle
