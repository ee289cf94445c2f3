#pragma once

#include <filesystem>
#include <memory>

#include "shackle/hud/mode_view.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::factory {

/// The factory's screen for one run, which keeps the player's unlocks and best runs in `saves_file`. Every
/// `WorldView` given to it must carry `factory::Rules`.
Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& models,
                                                 const Level& level, std::filesystem::path saves_file);

/// Whether every look and word that the screen would ask for is there.
Status check_view(const DataFolders& data, const render::Models& models, const Level& level);

}  // namespace shackle::factory
