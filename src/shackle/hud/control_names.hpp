#pragma once

#include "shackle/input/control.hpp"
#include "shackle/ui/words.hpp"

namespace shackle::hud {

/// What the words call keys and buttons.
input::ControlNames control_names(const ui::Words& words);

}  // namespace shackle::hud
