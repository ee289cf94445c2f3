#pragma once

// The games that a client can predict. It links no server and no drawing, so every program can have it.

#include <memory>
#include <string_view>

namespace shackle {

class SharedRules;

/// A client's `RulesFactory`. Null for a game that this program does not have.
std::unique_ptr<SharedRules> make_shared_rules(std::string_view game);

}  // namespace shackle
