#pragma once

#include <memory>

#include "shackle/hud/split_view.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::race {

/// The race's screen for one match. Every `WorldView` given to it must carry `race::Rules`.
Result<std::unique_ptr<hud::SplitView>> make_view(const DataFolders& data, const render::Models& models);

/// Whether every icon and look that the screen would ask for is there.
Status check_view(const DataFolders& data, const render::Models& models, const Level& level);

}  // namespace shackle::race
