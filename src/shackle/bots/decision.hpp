#pragma once

#include "shackle/bots/memory.hpp"

namespace shackle {

enum class Activity : std::uint8_t {
  none,
  crawl,    ///< Downed, towards a teammate.
  escape,   ///< From a grenade.
  migrate,  ///< Into the safe area.
  hide,     ///< In cover, to heal or reload.
  fight,
  avoid,  ///< An enemy that it does not care to fight.
  revive,
  heal,
  regroup,
  collect,
  hunt,    ///< Where an enemy was last seen or heard.
  search,  ///< For loot.
  roam,
  rest,
};

/// What a bot is doing, until it next thinks.
struct Plan {
  Activity activity = Activity::none;
  std::optional<Vec3> destination{};
  Tick expires = 0;
  ActorId other{};  ///< The enemy or teammate that it concerns.
  ItemHandle item{};
  ActorId target{};  ///< Whom to shoot at, whatever the legs are doing.
};

/// Goes through a bot's needs from the most pressing down, and returns a plan for the first that applies.
/// That is `current` if it already serves the need, so that a bot sees things through.
Plan decide(const Situation& at, const Memory& memory, const Plan& current);

}  // namespace shackle
