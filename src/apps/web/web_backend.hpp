#pragma once

#include "shackle/shell/backend.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::web {

/// Joins the page's server, and hosts nothing. The menu's backdrop is the island of `rules`, which must
/// outlive it.
std::unique_ptr<shell::Backend> make_backend(const RuleSet& rules);

}  // namespace shackle::web
