#pragma once

#include <filesystem>
#include <memory>

#include "shackle/hud/mode_view.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::course {

/// The course's screen for one match, which keeps the player's best times in the file `records`. Every
/// `WorldView` given to it must carry `course::Rules`.
Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& models,
                                                 const Level& level, std::filesystem::path records);

}  // namespace shackle::course
