#pragma once

#include <memory>

#include "shackle/core/result.hpp"
#include "shackle/shell/platform.hpp"

namespace shackle {

struct WindowRequest {
  glm::ivec2 size{1280, 720};
  bool offscreen = false;  ///< Needs no display, and has no devices.
};

Result<std::unique_ptr<shell::Platform>> open_sdl_platform(const WindowRequest& request);

}  // namespace shackle
