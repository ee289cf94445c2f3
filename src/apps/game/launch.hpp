#pragma once

// What the command line means to the shell.

#include "apps/game/flags.hpp"
#include "shackle/shell/shell.hpp"

namespace shackle {

/// The flags of the match that the menu's Play starts. `rules` are those that the flags name.
MatchFlags menu_flags(MatchFlags flags, const RuleSet& rules);

/// `events` may be null.
shell::Launch launch_of(const GameFlags& flags, const RuleSet& rules, std::ostream* events);

}  // namespace shackle
