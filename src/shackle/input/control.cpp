#include "shackle/input/control.hpp"

#include <algorithm>

namespace shackle::input {
namespace {

constexpr int usage_of_a = 4;
constexpr int usage_of_left_ctrl = 224;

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
