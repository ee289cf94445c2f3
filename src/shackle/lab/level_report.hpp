#pragma once

#include <string>

#include "shackle/level/level.hpp"

namespace shackle::lab {

/// A baked level's size, counts and places.
std::string as_text(const Level& level);
std::string as_json(const Level& level);

}  // namespace shackle::lab
