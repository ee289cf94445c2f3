#pragma once

// The games that a player can be shown. It links no server, so a browser can have it.

#include "shackle/shell/play_screen.hpp"

namespace shackle {

/// For `shell::Backend::make_view`. The games keep their records under `saves_folder()`.
Result<shell::GameView> make_game_view(std::string_view game, const DataFolders& data,
                                       const render::Models& models, const Level& level);
/// Whether the data has all that a game's screens would ask for as it is played.
Status check_game_view(std::string_view game, const DataFolders& data, const render::Models& models,
                       const Level& level);

}  // namespace shackle
