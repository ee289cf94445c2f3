#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/ui/canvas.hpp"
#include "shackle/ui/input.hpp"

namespace shackle::ui {

/// What one control is doing this frame.
struct Interaction {
  bool focused = false;
  bool held = false;     ///< The pointer went down on it and is still down, wherever it is now.
  bool clicked = false;  ///< The pointer went down and came up on it.
  bool accepted = false;
  int step = 0;         ///< -1 or 1 when left or right was pressed on a control that takes them.
  float highlight = 0;  ///< Follows `focused`, eased; or the pointer, where that is the only way to it.

  bool activated() const { return clicked || accepted; }
};

struct ControlOptions {
  bool takes_sideways = false;  ///< Left and right adjust it, and so don't move the focus.
  bool preferred = false;       ///< Gets the focus when its screen appears, in place of the first control.
  bool pointer_only = false;    ///< Never takes the focus: its screen offers keys another way to it.
};

/// The control that has the focus, for whatever reads the screen.
struct Focus {
  std::string name;
  bool takes_sideways = false;
};

/// What happened this frame that deserves a sound.
struct Feedback {
  bool focus_moved = false;
  bool activated = false;
};

/// The little that immediate-mode widgets must remember between frames. There is one focus, moved by the
/// pointer, the directions and Tab alike, so every widget works on every device.
///
///     context.begin(input, seconds);  // after canvas.begin
///     if (button(context, area, "Play")) play();
///     context.end();
class Context {
 public:
  explicit Context(Canvas& canvas) : canvas_(canvas) {}

  void begin(const Input& input, float seconds);
  void end();

  Canvas& canvas() { return canvas_; }
  const Input& input() const { return input_; }
  /// In units.
  Vec2 pointer() const { return input_.pointer / canvas_.pixels_per_unit(); }
  /// Since the first frame.
  float clock_seconds() const { return clock_seconds_; }
  float frame_seconds() const { return frame_seconds_; }
  const Feedback& feedback() const { return feedback_; }
  /// Nameless if no control was declared with it this frame.
  const Focus& focus() const { return focused_; }

  /// While disabled, controls are drawn but take neither input nor focus: for a screen that is closing or
  /// covered. Each frame starts enabled.
  void set_enabled(bool enabled) { enabled_ = enabled; }
  bool enabled() const { return enabled_; }

  /// Declares a control. It is known from frame to frame by its name; among those of one name, by its order.
  Interaction control(std::string_view name, const Rect& area, ControlOptions options = {});

  /// The caret of the focused text field, as a byte offset. It starts past the end of any text.
  std::size_t& caret() { return caret_; }

  /// The text field that has the focus.
  struct Typing {
    Rect area{};
    bool wants_keyboard = false;  ///< It was pressed with a gamepad.
  };
  /// None each frame until such a field sets it.
  std::optional<Typing>& typing() { return typing_; }

 private:
  using Key = std::uint64_t;
  struct Control {
    Key key = 0;
    Rect area{};
    ControlOptions options{};
    float highlight = 0;
  };

  Key key_for(std::string_view name) const;
  void focus_on(Key key);
  void navigate(std::size_t from);
  std::size_t neighbour(std::size_t from, Vec2 direction) const;

  Canvas& canvas_;
  Input input_;
  float frame_seconds_ = 0;
  float clock_seconds_ = 0;
  bool pointer_moved_ = false;
  bool enabled_ = true;
  std::vector<Control> controls_;
  std::vector<Control> last_controls_;
  std::optional<Key> focus_;
  Focus focused_;
  std::optional<Key> pressed_;
  std::size_t caret_ = std::string_view::npos;
  std::optional<Typing> typing_;
  Feedback feedback_;
};

}  // namespace shackle::ui
