#pragma once

// Each widget draws itself in an area (`theme::row_height` suits them all) and answers this frame's input.
// Those that edit a value show their label on the left, and return whether the value changed.

#include <span>
#include <string>
#include <string_view>

#include "shackle/ui/context.hpp"

namespace shackle::ui {

/// A screen has at most one `primary` button, which starts with the focus.
enum class ButtonKind : std::uint8_t { normal, primary, compact };

bool button(Context& context, const Rect& area, std::string_view label, ButtonKind kind = ButtonKind::normal);

struct SliderRange {
  float least = 0;
  float most = 1;
  float step = 0.05F;
};

/// `reading` is the value in words, such as "80%".
bool slider(Context& context, const Rect& area, std::string_view label, float& value, SliderRange range,
            std::string_view reading);
/// Steps round a list that is not empty.
bool chooser(Context& context, const Rect& area, std::string_view label, std::size_t& chosen,
             std::span<const std::string> choices);
bool toggle(Context& context, const Rect& area, std::string_view label, bool& on);

struct TextEdit {
  bool changed = false;
  bool submitted = false;
};

enum class FieldKind : std::uint8_t {
  plain,
  secret,   ///< Shows a dot for each letter.
  primary,  ///< Starts with the focus, if it comes before the primary button.
};

/// Typing past `largest_bytes` is ignored. `hint` shows while the text is empty. A gamepad types
/// through a `ScreenKeyboard`.
TextEdit text_field(Context& context, const Rect& area, std::string_view label, std::string& text,
                    std::size_t largest_bytes, std::string_view hint = {}, FieldKind kind = FieldKind::plain);

void progress_bar(Canvas& canvas, const Rect& area, float fraction, Colour colour);
void panel(Canvas& canvas, const Rect& area);
/// A key or button's name drawn as a key. Returns its box.
Rect key_cap(Canvas& canvas, std::string_view key, Vec2 point, Vec2 pivot = anchor::left, float height = 32);
float key_cap_width(Canvas& canvas, std::string_view key, float height = 32);

}  // namespace shackle::ui
