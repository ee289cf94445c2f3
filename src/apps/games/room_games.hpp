#pragma once

#include "apps/games/match_flags.hpp"
#include "shackle/server/room_loader.hpp"

namespace shackle {

/// Offers every sound rule set in the data folders for rooms to be created with. `flags.settings` apply to
/// all of them, under what a room's creator chooses. `resident` is the default room's game, whose level they
/// share.
std::shared_ptr<RoomLoader> make_room_loader(const MatchFlags& flags, std::shared_ptr<const Game> resident);

}  // namespace shackle
