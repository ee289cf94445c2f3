#pragma once

#include "shackle/lab/simulation.hpp"

namespace shackle::lab {

/// One page that needs no other file and runs no script. `game` is that of the first match, and there is at
/// least one. `command` is how to make the page again.
std::string balance_report(const Game& game, std::span<const SimSummary> matches, std::string_view command);

}  // namespace shackle::lab
