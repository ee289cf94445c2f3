#pragma once

#include <deque>
#include <string>

#include "shackle/input/devices.hpp"
#include "shackle/ui/input.hpp"

namespace shackle::shell {

/// Turns keys, mouse and gamepad into the few presses that menus know. These are not bindings, so no setting
/// can lock a player out of the menus.
///
/// Presses and text come out one a frame and in order, so "down, down, enter" means the same at any frame
/// rate.
class MenuInput {
 public:
  /// Presses beyond these are dropped.
  static constexpr std::size_t most_waiting = 16;

  ui::Input read(const input::Devices& devices, float seconds);
  /// Forgets waiting presses that were meant for something else.
  void clear() {
    waiting_.clear();
    waiting_text_.clear();
  }

 private:
  using Press = bool ui::Input::*;

  void add(Press press);
  void add_text(const std::string& text);
  /// Repeats the gamepad's held direction, as a keyboard does by itself.
  void repeat_pad(const input::Devices& devices, float seconds);

  std::deque<Press> waiting_;  ///< Null stands for the next of `waiting_text_`.
  std::deque<std::string> waiting_text_;
  bool resting_ = false;  ///< A page that the last press opened needs a frame to find its focus.
  Press pad_direction_ = nullptr;
  float until_repeat_seconds_ = 0;
};

}  // namespace shackle::shell
