#pragma once

// Teammates are on every player's HUD, so a bot always knows where and how they are.

#include "shackle/sim/world.hpp"

namespace shackle {

/// The lowest-scoring living member of the seat's team, the seat included. `score(character)` gives none for
/// one that does not count.
ActorId pick_teammate(const World& world, ActorId seat, auto&& score) {
  ActorId best;
  float least = std::numeric_limits<float>::max();
  // Neighbouring seats share a team.
  const auto others = static_cast<std::size_t>(world.tables.match.team_size - 1);
  const std::size_t end = std::min(seat.index() + others + 1, world.characters.size());
  for (std::size_t index = seat.index() - std::min(others, seat.index()); index < end; ++index) {
    const Character& mate = world.characters[index];
    if (mate.team != world[seat].team || !mate.alive()) continue;
    if (const std::optional<float> value = score(mate); value && *value < least) {
      least = *value;
      best = ActorId{index};
    }
  }
  return best;
}

/// The standing member of the seat's team that is nearest to a point.
inline ActorId nearest_standing(const World& world, ActorId seat, Vec3 point) {
  return pick_teammate(world, seat, [&](const Character& mate) {
    return mate.standing() ? std::optional{glm::distance(mate.mover.position, point)} : std::nullopt;
  });
}

}  // namespace shackle
