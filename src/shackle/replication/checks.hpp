#pragma once

// Reading a field list checks its ranges, but cannot know what an `Id` may be. These do the rest, so that
// whatever a client passes on can be used without another look.

#include "shackle/replication/protocol.hpp"

namespace shackle {

/// Over three months of play, and far enough from the limit of a `Tick` that sums of two cannot overflow.
inline constexpr Tick last_tick = 1 << 29;
inline constexpr Limits tick_limits{0, last_tick};

bool is_sound(const Event& event, const Setting& setting);
bool is_sound(const News& news, const Setting& setting);
bool is_sound(const Figure& figure, const Setting& setting);
bool is_sound(const DoorState& door, const Setting& setting);
bool is_sound(const SeenGrenade& grenade, const Setting& setting);
bool is_sound(const Smoke& smoke, const Setting& setting);
bool is_sound(const SeenBullet& bullet, const Setting& setting);
bool is_sound(const SeenChain& chain, const Setting& setting);

/// Whether it names one of the match's seats.
inline bool is_seat(ActorId actor, const Setting& setting) {
  return actor.index() < static_cast<std::size_t>(setting.tables->match.players);
}

}  // namespace shackle
