#pragma once

#include <memory>

#include "shackle/hud/mode_view.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::royale {

/// The royale's screen for one match on a level. Every `WorldView` given to it must carry `royale::Rules`.
Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& models,
                                                 const Level& level);

}  // namespace shackle::royale
