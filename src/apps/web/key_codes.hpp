#pragma once

#include <optional>
#include <string_view>

#include "shackle/input/devices.hpp"

namespace shackle::web {

/// The key that a keyboard event's `code` names, if the game knows it.
std::optional<input::Control> key_of_code(std::string_view code);

/// Gives the keys the labels of the player's layout, as far as the browser has told them.
void label_keys(input::Devices& devices);

}  // namespace shackle::web
