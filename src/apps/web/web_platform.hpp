#pragma once

#include <memory>

#include "shackle/core/result.hpp"
#include "shackle/shell/platform.hpp"

namespace shackle::web {

/// The page's canvas, with a current WebGL 2 context. Only one may be open.
Result<std::unique_ptr<shell::Platform>> open_platform();

}  // namespace shackle::web
