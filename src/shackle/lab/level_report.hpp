#pragma once

#include <string>

#include "shackle/server/game.hpp"

namespace shackle::lab {

/// The size, counts and places of a game's level, and its seed if it was drawn for one.
std::string as_text(const Game& game);
/// With the game's own `level_json`.
std::string as_json(const Game& game);
/// Its map, with the ledges and with the links coloured by kind.
std::string as_svg(const BakedLevel& baked);

}  // namespace shackle::lab
