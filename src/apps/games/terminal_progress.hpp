#pragma once

#include "shackle/core/progress.hpp"

namespace shackle {

/// Shows progress on standard error: a bar on a terminal, which goes away with the last copy of what this
/// returns, and elsewhere one line for each kind of work.
Progress terminal_progress();

}  // namespace shackle
