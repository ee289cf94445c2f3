#include "shackle/shell/menu_input.hpp"

#include <utility>

namespace shackle::shell {
namespace {

using input::Control;
using ui::Input;

struct MenuKey {
  Control control;
  bool Input::* press;
  bool repeats = false;
};

constexpr auto menu_keys = std::to_array<MenuKey>({
    {Control::up, &Input::up, true},
    {Control::down, &Input::down, true},
    {Control::left, &Input::left, true},
    {Control::right, &Input::right, true},
    {Control::tab, &Input::next, true},
    {Control::backspace, &Input::backspace, true},
    {Control::del, &Input::erase, true},
    {Control::home, &Input::home},
    {Control::end, &Input::end},
    {Control::enter, &Input::accept},
    {Control::num_enter, &Input::accept},
    {Control::escape, &Input::back},
    {Control::pad_a, &Input::accept},
    {Control::pad_b, &Input::back},
    {Control::pad_up, &Input::up},
    {Control::pad_down, &Input::down},
    {Control::pad_left, &Input::left},
    {Control::pad_right, &Input::right},
});

bool types_text(Control control) {
  return input::is_key(control) &&
         std::ranges::find(menu_keys, control, &MenuKey::control) == menu_keys.end();
}

/// Null if it is near the middle.
bool Input::* direction_pressed_by(Vec2 lean) {
  if (glm::length(lean) < 0.5F) return nullptr;
  if (std::abs(lean.x) > std::abs(lean.y)) return lean.x > 0 ? &Input::right : &Input::left;
  return lean.y > 0 ? &Input::up : &Input::down;
}

}  // namespace

Input MenuInput::read(const input::Devices& devices, float seconds) {
  // The devices do not say which key typed what, so a frame's text goes where its last letter was struck.
  const std::span<const Control> presses = devices.presses();
  std::size_t before_text = presses.size();
  while (before_text > 0 && !types_text(presses[before_text - 1])) --before_text;
  if (before_text == 0) add_text(devices.typed());
  for (std::size_t index = 0; index < presses.size(); ++index) {
    const Control control = presses[index];
    if (index + 1 == before_text) add_text(devices.typed());
    const auto* key = std::ranges::find(menu_keys, control, &MenuKey::control);
    if (key != menu_keys.end()) add(key->press);
  }
  for (const MenuKey& key : menu_keys) {
    if (key.repeats && waiting_.empty() && devices.pressed_or_repeated(key.control)) add(key.press);
  }
  repeat_pad(devices, seconds);

  const auto notches = [&](Control wheel) {
    return static_cast<float>(std::ranges::count(devices.presses(), wheel));
  };
  Input input{.pointer = devices.pointer(),
              .pointer_held = devices.held(Control::mouse_left),
              .pointer_pressed = devices.pressed(Control::mouse_left),
              .pointer_released = devices.released(Control::mouse_left),
              .wheel = notches(Control::wheel_up) - notches(Control::wheel_down),
              .on_pad = devices.using_pad()};
  if (!waiting_.empty() && !resting_) {
    if (waiting_.front() != nullptr) {
      input.*waiting_.front() = true;
    } else {
      input.typed = std::move(waiting_text_.front());
      waiting_text_.pop_front();
    }
    waiting_.pop_front();
  }
  resting_ = input.accept || input.back;
  if (devices.held(Control::left_shift) || devices.held(Control::right_shift))
    std::swap(input.next, input.previous);
  return input;
}

void MenuInput::add(Press press) {
  if (waiting_.size() < most_waiting) waiting_.push_back(press);
}

void MenuInput::add_text(const std::string& text) {
  if (text.empty() || waiting_.size() >= most_waiting) return;
  waiting_.push_back(nullptr);
  waiting_text_.push_back(text);
}

void MenuInput::repeat_pad(const input::Devices& devices, float seconds) {
  constexpr float first_repeat_seconds = 0.4F;
  constexpr float repeat_seconds = 0.1F;
  const auto push = [&](Control control) { return devices.held(control) ? 1.0F : 0.0F; };
  const Vec2 cross{push(Control::pad_right) - push(Control::pad_left),
                   push(Control::pad_up) - push(Control::pad_down)};
  const Press direction = direction_pressed_by(cross + devices.stick(input::Stick::left));

  const bool changed = std::exchange(pad_direction_, direction) != direction;
  until_repeat_seconds_ -= seconds;
  if (direction == nullptr || (!changed && until_repeat_seconds_ > 0)) return;
  until_repeat_seconds_ = changed ? first_repeat_seconds : repeat_seconds;
  // The D-pad's first step came as a press.
  if (!changed || cross == Vec2{0}) add(direction);
}

}  // namespace shackle::shell
