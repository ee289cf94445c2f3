#pragma once

// Whom a seat's camera follows. `self` is none for a spectator, and `watched` is none at first.

#include "shackle/replication/bulletin.hpp"

namespace shackle {

/// Whether a client with these seats has nothing left to watch live: none of its teams lives, and some other
/// person does, to whom it could pass on what it saw.
bool must_watch_the_past(const Bulletin& bulletin, std::span<const ActorId> selves);

/// Oneself while alive. A death is shown for a moment; then a living teammate, else the killer, else anyone.
/// With `team_only`, it stays with the last of its team instead.
ActorId choose_watched(const Bulletin& bulletin, ActorId self, ActorId watched, bool team_only);

/// The next living one that `self` may watch: while any of its team lives, or with `team_only`, only those.
ActorId next_watched(const World& world, ActorId self, ActorId watched, bool backwards, bool team_only);

}  // namespace shackle
