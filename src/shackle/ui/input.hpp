#pragma once

#include <string>

#include "shackle/core/math.hpp"

namespace shackle::ui {

/// What the player did since the last frame. The platform maps keys and gamepad buttons on to the same few
/// presses, and repeats the directions and edits while they are held.
struct Input {
  Vec2 pointer{-1};  ///< In pixels of the target, from the top left.
  bool pointer_held = false;
  bool pointer_pressed = false;
  bool pointer_released = false;
  float wheel = 0;  ///< Notches, positive away from the player.

  bool up = false;
  bool down = false;
  bool left = false;
  bool right = false;
  bool next = false;  ///< Tab.
  bool previous = false;
  bool accept = false;
  bool back = false;    ///< For the screen to read: no widget uses it.
  bool on_pad = false;  ///< The player has a gamepad in their hands, and so no keys to type with.

  std::string typed{};  ///< UTF-8.
  bool backspace = false;
  bool erase = false;  ///< Delete.
  bool home = false;
  bool end = false;
};

}  // namespace shackle::ui
