#pragma once

#include <string>

#include "shackle/nav/baked_level.hpp"

namespace shackle::lab {

/// A baked level's size, counts and places.
std::string as_text(const BakedLevel& baked);
std::string as_json(const BakedLevel& baked);
/// Its map, with the ledges and with the links coloured by kind.
std::string as_svg(const BakedLevel& baked);

}  // namespace shackle::lab
