#pragma once

#include "shackle/input/couch.hpp"

union SDL_Event;

namespace shackle {

/// Passes on an event if it is about a keyboard, mouse or gamepad, and opens gamepads as they are plugged in.
/// `pixels_per_point` takes the window's coordinates to the picture's.
void feed_devices(const SDL_Event& event, Vec2 pixels_per_point, input::Couch& couch);

/// Names each key that types something after what it types in the present layout.
void label_keys(input::Devices& devices);

}  // namespace shackle
