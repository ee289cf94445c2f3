#pragma once

// What the numbers of an `Entity` and an `EffectEvent` mean in the factory.

#include "shackle/modes/factory/shared/plan.hpp"
#include "shackle/sim/entity.hpp"
#include "shackle/sim/events.hpp"

namespace shackle::factory {

/// Replays hold the numbers of these four enums: add only at the end.
enum class Family : std::uint8_t {
  enemy,    ///< Its kind is a row of `enemies`. The boss and its turrets are among them.
  turret,   ///< A row of `turrets`. Its yaw and pitch are its head's.
  missile,  ///< From an enemy of that kind. It flies along its yaw and pitch.
  shell,    ///< From a turret of that kind.
  scrap,    ///< A pile. Its level grows with its worth.
};

enum class Act : std::uint8_t {
  idle,         ///< Standing or moving, unaware.
  alert,        ///< The same, with something to go for. A turret has a target.
  winding_up,   ///< For its kind's `windup_seconds`.
  recovering,   ///< From the attack, which came as this began.
  rising,       ///< It has just been built or has just spawned, and does nothing yet.
  building,     ///< The boss.
  overloading,  ///< The boss, before its explosion.
};

enum class Mark : std::uint8_t { burning = 1, chilled = 2, frenzied = 4, boss = 8 };

/// `kind` is a turret's or an enemy's, as each says.
enum class Effect : std::uint8_t {
  turret_fired,  ///< From its muzzle to its target, or along a flame. Frost and mortars have a `size`: the
                 ///< reach.
  leap,  ///< Of a turret's lightning, from one enemy to the next. A repair turret's beam is `turret_fired`.
  shell_burst,  ///< A turret's, `size` in radius.
  turret_built,
  turret_upgraded,
  turret_repaired,
  turret_dismantled,
  turret_wrecked,
  enemy_spawned,
  enemy_alerted,
  enemy_attacked,  ///< From it to its target. A slam or explosion is `size` in radius, around `to`.
  enemy_hit,       ///< By `actor`'s blaster, for `size` damage.
  enemy_died,      ///< `actor` is set if a blaster did it.
  missile_burst,   ///< An enemy's.
  overload_began,  ///< The boss will explode. `size` is the radius, and `to.x` the seconds until then.
  overload_burst,
  scrap_taken,       ///< By `actor`, `size` of it.
  container_opened,  ///< By `actor`, for `size` scrap.
};

inline Family family_of(const Entity& entity) { return static_cast<Family>(entity.family); }
inline Act act_of(const Entity& entity) { return static_cast<Act>(entity.act); }
inline bool has_mark(const Entity& entity, Mark mark) {
  return (entity.marks & static_cast<unsigned>(mark)) != 0;
}
inline Effect effect_of(const EffectEvent& event) { return static_cast<Effect>(event.effect); }

/// Null if there is no such row: the number may be from the network.
template <class Kind>
const Kind* row_of(const Catalogue<Kind>& kinds, std::uint8_t kind) {
  return kinds.has(Id<Kind>{kind}) ? &kinds[Id<Kind>{kind}] : nullptr;
}

template <class Kind>
EffectEvent effect(Effect what, Id<Kind> kind, Vec3 from, Vec3 to, float size = 0, ActorId actor = {}) {
  return {static_cast<std::uint8_t>(what), static_cast<std::uint8_t>(kind.index()), from, to, size, actor};
}

}  // namespace shackle::factory
