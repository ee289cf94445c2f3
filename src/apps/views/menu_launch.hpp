#pragma once

#include "shackle/shell/launch.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle {

/// A launch into the main menu, whose Play starts `rules`, with the player's files in their usual folders.
shell::Launch menu_launch(const RuleSet& rules, std::string_view version);

}  // namespace shackle
