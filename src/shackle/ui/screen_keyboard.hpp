#pragma once

#include "shackle/ui/animation.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::ui {

/// Lets a gamepad type. It stands between the devices and the context, turning directions and presses into
/// text, so the field that asked for it keeps the focus and needs to know nothing more.
///
///     context.begin(keyboard.translate(input), seconds);
///     ...
///     keyboard.draw(context, seconds);
///     context.end();
class ScreenKeyboard {
 public:
  /// While it is open, `back` closes it, as does any use of the real keys or the mouse.
  Input translate(const Input& input);
  /// After every control of the frame. Opens if a text field has asked for it.
  void draw(Context& context, float seconds);
  bool open() const { return open_; }

 private:
  void strike(Input& typed);

  bool open_ = false;
  bool capitals_ = false;
  int row_ = 1;
  int column_ = 0;
  bool at_top_ = false;  ///< Out of the way of a field that lies low on the screen.
  Transition opening_;
};

}  // namespace shackle::ui
