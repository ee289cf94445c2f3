#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shackle/core/fields.hpp"

namespace shackle::input {

/// Anything that can be pressed. A key is a place on the keyboard, named after what a US layout prints there:
/// `w` is the key that a French keyboard labels Z. Keys are in the order of their USB usage numbers.
// clang-format off
enum class Control : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, digit_1, digit_2, digit_3,
  digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0, enter, escape, backspace, tab, space,
  minus, equals, left_bracket, right_bracket, backslash, iso_hash, semicolon, apostrophe, grave, comma,
  full_stop, slash, caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock,
  pause, insert, home, page_up, del, end, page_down, right, left, down, up, num_lock, num_divide,
  num_multiply, num_minus, num_plus, num_enter, num_1, num_2, num_3, num_4, num_5, num_6, num_7, num_8,
  num_9, num_0, num_point, iso_backslash,
  left_ctrl, left_shift, left_alt, left_super, right_ctrl, right_shift, right_alt, right_super,
  mouse_left, mouse_middle, mouse_right, mouse_4, mouse_5, wheel_up, wheel_down,
  pad_a, pad_b, pad_x, pad_y, pad_back, pad_guide, pad_start, pad_left_stick, pad_right_stick,
  pad_left_bumper, pad_right_bumper, pad_up, pad_down, pad_left, pad_right, pad_left_trigger,
  pad_right_trigger,
};
// clang-format on
constexpr auto names_of(Control /*tag*/) {
  return names(
      "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u",
      "v", "w", "x", "y", "z", "digit_1", "digit_2", "digit_3", "digit_4", "digit_5", "digit_6", "digit_7",
      "digit_8", "digit_9", "digit_0", "enter", "escape", "backspace", "tab", "space", "minus", "equals",
      "left_bracket", "right_bracket", "backslash", "iso_hash", "semicolon", "apostrophe", "grave", "comma",
      "full_stop", "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11",
      "f12", "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "del", "end", "page_down",
      "right", "left", "down", "up", "num_lock", "num_divide", "num_multiply", "num_minus", "num_plus",
      "num_enter", "num_1", "num_2", "num_3", "num_4", "num_5", "num_6", "num_7", "num_8", "num_9", "num_0",
      "num_point", "iso_backslash", "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl",
      "right_shift", "right_alt", "right_super", "mouse_left", "mouse_middle", "mouse_right", "mouse_4",
      "mouse_5", "wheel_up", "wheel_down", "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide",
      "pad_start", "pad_left_stick", "pad_right_stick", "pad_left_bumper", "pad_right_bumper", "pad_up",
      "pad_down", "pad_left", "pad_right", "pad_left_trigger", "pad_right_trigger");
}

/// Every value of an enum, in order.
template <NamedEnum E>
constexpr std::array<E, count_of<E>> all() {
  std::array<E, count_of<E>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<E>(index);
  return values;
}

constexpr bool is_key(Control control) { return control < Control::mouse_left; }
constexpr bool is_pad(Control control) { return control >= Control::pad_a; }

/// The key with a usage number on the USB keyboard page, if the game knows it.
std::optional<Control> key_of_usage(int usage);

/// Its name as a label, which suits one that is known by a letter or a number: "W", "7", "F3".
std::string plain_label(Control control);

/// What to call controls, where the keyboard's layout has nothing better.
struct ControlNames {
  EnumArray<Control, std::string> of;  ///< Empty for the `plain_label`.
  std::string unbound;                 ///< In place of the control of an action that has none.
};

}  // namespace shackle::input
