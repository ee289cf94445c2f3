#pragma once

// Where a bot might go, for each reason that it has to move.

#include "shackle/bots/memory.hpp"

namespace shackle {

/// The item in sight that is most worth the walk, inside `bounds`. No handle if there is none.
ItemHandle best_item_in_sight(const Situation& at, const Memory& memory, const Circle& bounds);
/// A loot spot inside `bounds` that it has not been to lately, away from the enemies that it knows of.
std::optional<Vec3> spot_to_search(const Situation& at, const Memory& memory, const Circle& bounds);
/// A place a few steps off where a crouching body cannot be shot from `threat`.
std::optional<Vec3> cover_from(const Situation& at, Vec3 threat);
/// Ground that is about `distance` further from `threat`, inside `bounds`.
std::optional<Vec3> ground_away_from(const Situation& at, Vec3 threat, float distance, const Circle& bounds);
/// Ground in the near part of `area`, away from the enemies that it knows of.
std::optional<Vec3> way_into(const Situation& at, const Memory& memory, const Circle& area);
/// Ground anywhere in `bounds` that is a short walk off: towards the middle for a bold bot.
std::optional<Vec3> place_to_roam(const Situation& at, const Memory& memory, const Circle& bounds);

}  // namespace shackle
