#pragma once

// Whom a seat's camera follows. `self` is none for a spectator, and `watched` is none at first.

#include "shackle/replication/bulletin.hpp"

namespace shackle {

/// The dead see their own death, and learn their place, before they are shown anything else.
inline constexpr Tick death_shown_ticks = 3 * ticks_per_second;

/// How much of a match a client may be told, given whom it could pass that on to.
struct Access {
  enum class Kind : std::uint8_t {
    open,     ///< What the watched team sees. Once its own is out, it may watch anyone.
    guarded,  ///< The same, but it may watch only its own team.
    blind,    ///< No more than the kill feed.
    past,     ///< Everything, from a bulletin that is old enough to be of no use.
  };

  Kind kind = Kind::open;
  Tick ticks_to_wait = 0;  ///< While blind.
};

/// Oneself while alive. A death is shown for a moment; then a living teammate, else the killer, else anyone.
/// With `team_only`, it stays with the last of its team instead.
ActorId choose_watched(const Bulletin& bulletin, ActorId self, ActorId watched, bool team_only);

/// The next living one that `self` may watch: while any of its team lives, or with `team_only`, only those.
ActorId next_watched(const World& world, ActorId self, ActorId watched, bool backwards, bool team_only);

}  // namespace shackle
