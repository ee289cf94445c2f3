#include "shackle/input/control.hpp"

#include <utility>

namespace shackle::input {
namespace {

constexpr int usage_of_a = 4;
constexpr int usage_of_left_ctrl = 224;

constexpr auto short_labels = std::to_array<std::pair<Control, std::string_view>>({
    {Control::escape, "Esc"},
    {Control::del, "Delete"},
    {Control::left_ctrl, "Ctrl"},
    {Control::left_shift, "Shift"},
    {Control::left_alt, "Alt"},
    {Control::mouse_left, "LMB"},
    {Control::mouse_middle, "MMB"},
    {Control::mouse_right, "RMB"},
    {Control::pad_left_stick, "LS"},
    {Control::pad_right_stick, "RS"},
    {Control::pad_left_bumper, "LB"},
    {Control::pad_right_bumper, "RB"},
    {Control::pad_left_trigger, "LT"},
    {Control::pad_right_trigger, "RT"},
    {Control::pad_up, "D-pad up"},
    {Control::pad_down, "D-pad down"},
    {Control::pad_left, "D-pad left"},
    {Control::pad_right, "D-pad right"},
});

std::optional<Control> key_in_run(Control first, Control last, int offset) {
  const int index = static_cast<int>(first) + offset;
  if (offset < 0 || index > static_cast<int>(last)) return std::nullopt;
  return static_cast<Control>(index);
}

}  // namespace

std::optional<Control> key_of_usage(int usage) {
  if (usage >= usage_of_left_ctrl)
    return key_in_run(Control::left_ctrl, Control::right_super, usage - usage_of_left_ctrl);
  return key_in_run(Control::a, Control::iso_backslash, usage - usage_of_a);
}

std::string plain_label(Control control) {
  for (const auto& [labelled, label] : short_labels) {
    if (labelled == control) return std::string{label};
  }
  std::string_view name = name_of(control);
  for (const std::string_view prefix : {"digit_", "pad_"}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  std::string label{name};
  std::ranges::replace(label, '_', ' ');
  if (label[0] >= 'a') label[0] = static_cast<char>(label[0] - 'a' + 'A');
  return label;
}

}  // namespace shackle::input
