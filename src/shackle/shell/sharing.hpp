#pragma once

// Several players at one screen.

#include "shackle/replication/protocol.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::shell {

/// A key of the words. Empty if these rules let two share a screen.
std::string_view why_not_shared(const Tables& tables);
std::size_t most_at_one_screen(const Tables& tables);

/// The team that both of the client's people should ask for. None if they are together already, are both
/// without a seat, or no team has two places for them.
std::optional<Team> team_to_reunite_on(const RoomStatus& room);

/// One seat's view, with the other's shots as that seat predicts them, so that both triggers answer at once.
WorldView shared_view(const WorldView& lead, const WorldView& other);

}  // namespace shackle::shell
