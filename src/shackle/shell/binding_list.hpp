#pragma once

#include "shackle/input/bindings.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::shell {

/// Lists every action with its controls, and binds the next press to the one that the player picks.
class BindingList {
 public:
  /// Every button of a gamepad can be bound, so waiting is how it cancels.
  static constexpr float listening_seconds = 5;

  /// While it waits for a control to bind, no press means anything else.
  bool listening() const { return listening_.has_value(); }
  /// Whether the focus should come back to the list, and not to the page's first control.
  bool wants_focus() const { return last_picked_.has_value(); }
  /// Call before drawing, on each frame.
  void listen(const input::Devices& devices, input::Bindings& bindings, float seconds);
  void draw(ui::Context& context, const input::Devices& devices, const input::Bindings& bindings,
            const ui::Rect& room);
  /// What to do next, or why nothing was bound.
  void draw_note(ui::Canvas& canvas, const ui::Rect& area) const;

 private:
  std::optional<input::Action> listening_;
  std::optional<input::Action> last_picked_;  ///< Takes the focus back, which is lost while it listens.
  float seconds_left_ = 0;
  bool refused_ = false;
};

}  // namespace shackle::shell
