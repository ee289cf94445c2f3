#include "apps/web/gamepads.hpp"

#include <emscripten/html5.h>

namespace shackle::web {

void Gamepads::poll(input::Couch& couch) {
  // This fails on a page that may not have gamepads, which then has none.
  const int count =
      emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
  for (input::PadId id = 0; id < std::ssize(pads_); ++id) {
    std::optional<State>& known = pads_[static_cast<std::size_t>(id)];
    EmscriptenGamepadEvent pad{};
    const bool present = id < count && emscripten_get_gamepad_status(id, &pad) == EMSCRIPTEN_RESULT_SUCCESS;
    // Without the standard mapping there is no telling which button is which, or that it is a gamepad at all.
    if (!present || pad.connected == 0 || std::string_view{pad.mapping} != "standard") {
      if (std::exchange(known, std::nullopt)) couch.unplug(id);
      continue;
    }
    if (!known) {
      const std::string model = pad.id;
      couch.plug_in(id, model.substr(0, model.find(" (")), model);
      known.emplace();
    }
    State now;
    for (std::size_t button = 0; button < button_count; ++button)
      now.buttons[button] = static_cast<float>(pad.analogButton[button]);
    now.sticks[input::Stick::left] = Vec2{pad.axis[0], -pad.axis[1]};
    now.sticks[input::Stick::right] = Vec2{pad.axis[2], -pad.axis[3]};
    for (input::Devices* devices : couch.fed_by(id)) feed(*known, now, *devices);
    known = now;
  }
}

void Gamepads::feed(const State& before, const State& now, input::Devices& devices) {
  using enum input::Control;
  // clang-format off
  constexpr std::array<input::Control, button_count> standard_buttons{
      pad_a, pad_b, pad_x, pad_y, pad_left_bumper, pad_right_bumper, pad_left_trigger, pad_right_trigger, pad_back,
      pad_start, pad_left_stick, pad_right_stick, pad_up, pad_down, pad_left, pad_right, pad_guide};
  // clang-format on
  // Only changes, because several gamepads may feed the same devices. Any button may be analogue.
  for (std::size_t button = 0; button < button_count; ++button) {
    if (now.buttons[button] != before.buttons[button])
      devices.pull_trigger(standard_buttons[button], now.buttons[button]);
  }
  for (const input::Stick stick : input::all<input::Stick>()) {
    if (now.sticks[stick] != before.sticks[stick]) devices.move_stick(stick, now.sticks[stick]);
  }
}

}  // namespace shackle::web
