#pragma once

#include "apps/game/flags.hpp"
#include "shackle/shell/shell.hpp"

namespace shackle {

/// Runs the shell on a clock of its own up to the frame that the flags ask for, and saves that frame.
Status take_screenshot(shell::Shell& shell, const GameFlags& flags);

}  // namespace shackle
