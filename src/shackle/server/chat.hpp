#pragma once

// Passes on what a room's people tell each other. `world` is that of the present match, or null in the lobby.

#include <span>

#include "shackle/server/guest.hpp"

namespace shackle {

/// To everyone, or to the speaker's team: the one in the match if there is one. Spectators count as a team.
void relay_chat(Guest& speaker, const Say& say, std::span<const Guest> guests, const World* world,
                double now);

/// To the seat's own team alone. Spectators have none, so that those who watch a player cannot point them
/// out.
void relay_ping(Guest& sender, const PlacePing& ping, std::span<const Guest> guests, const World* world,
                double now);

/// Tells everyone else what a guest has done, as in "joined".
void tell_others(const Guest& subject, std::string_view deed, std::span<const Guest> guests);

}  // namespace shackle
