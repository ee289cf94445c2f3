#include "apps/game/sdl_devices.hpp"

#include <SDL.h>

namespace shackle {
namespace {

using input::Control;

void set_down(input::Devices& devices, std::optional<Control> control, bool down) {
  if (!control) return;
  if (down) {
    devices.press(*control);
  } else {
    devices.release(*control);
  }
}

/// SDL numbers mouse and gamepad buttons in the order that `Control` lists them.
std::optional<Control> button_in(Control first, Control last, int number) {
  const int index = static_cast<int>(first) + number;
  if (number < 0 || index > static_cast<int>(last)) return std::nullopt;
  return static_cast<Control>(index);
}

void paste(input::Devices& devices) {
  const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
  const std::string_view whole = text ? text.get() : "";
  devices.type(whole.substr(0, whole.find_first_of("\r\n")));
}

void feed_key(const SDL_KeyboardEvent& key, input::Devices& devices) {
  const bool down = key.state == SDL_PRESSED;
  // SDL's scancodes are USB usage numbers.
  set_down(devices, input::key_of_usage(key.keysym.scancode), down);
  if (down && key.keysym.sym == SDLK_v && (key.keysym.mod & KMOD_CTRL) != 0) paste(devices);
}

void feed_axis(const SDL_ControllerAxisEvent& event, input::Devices& devices) {
  SDL_GameController* const pad = SDL_GameControllerFromInstanceID(event.which);
  const auto axis = [pad](SDL_GameControllerAxis which) {
    return static_cast<float>(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
  };
  // The event's own value, not the latest: a trigger may be pulled and let go within a frame.
  const float pull = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) devices.pull_trigger(Control::pad_left_trigger, pull);
  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) devices.pull_trigger(Control::pad_right_trigger, pull);
  devices.move_stick(input::Stick::left, {axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)});
  devices.move_stick(input::Stick::right,
                     {axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY)});
}

void feed_event(const SDL_Event& event, Vec2 pixels_per_point, input::Devices& devices) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      feed_key(event.key, devices);
      break;
    case SDL_TEXTINPUT:
      devices.type(event.text.text);
      break;
    case SDL_KEYMAPCHANGED:
      label_keys(devices);
      break;
    case SDL_MOUSEMOTION:
      // A pointer that the window opens under has not moved, and must not take the focus from Play.
      if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
      devices.move_pointer(Vec2{event.motion.x, event.motion.y} * pixels_per_point,
                           {event.motion.xrel, event.motion.yrel});
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      devices.move_pointer(Vec2{event.button.x, event.button.y} * pixels_per_point, Vec2{0});
      set_down(devices,
               button_in(Control::mouse_left, Control::mouse_5, event.button.button - SDL_BUTTON_LEFT),
               event.button.state == SDL_PRESSED);
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) {
        const Control notch = event.wheel.y > 0 ? Control::wheel_up : Control::wheel_down;
        devices.press(notch);
        devices.release(notch);
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set_down(devices, button_in(Control::pad_a, Control::pad_right, event.cbutton.button),
               event.cbutton.state == SDL_PRESSED);
      break;
    case SDL_CONTROLLERAXISMOTION:
      feed_axis(event.caxis, devices);
      break;
    default:
      break;
  }
}

std::optional<input::PadId> pad_behind(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERAXISMOTION) return event.caxis.which;
  if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
    return event.cbutton.which;
  return std::nullopt;
}

void open_pad(int index, input::Couch& couch) {
  SDL_GameController* const pad = SDL_GameControllerOpen(index);
  if (pad == nullptr) return;
  const auto text = [](const char* given) { return std::string{given != nullptr ? given : ""}; };
  // Its path is no help: the system hands those out again in the order of plugging in.
  std::array<char, 33> model{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), model.data(), model.size());
  couch.plug_in(SDL_JoystickGetDeviceInstanceID(index), text(SDL_GameControllerName(pad)),
                model.data() + text(SDL_GameControllerGetSerial(pad)));
}

}  // namespace

void feed_devices(const SDL_Event& event, Vec2 pixels_per_point, input::Couch& couch) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    open_pad(event.cdevice.which, couch);
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    couch.unplug(event.cdevice.which);
  } else if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) couch.release_all();
  } else {
    for (input::Devices* devices : couch.fed_by(pad_behind(event)))
      feed_event(event, pixels_per_point, *devices);
  }
}

void label_keys(input::Devices& devices) {
  for (int usage = 0; usage < SDL_NUM_SCANCODES; ++usage) {
    const std::optional<Control> key = input::key_of_usage(usage);
    // The number row is known by its numbers, even on layouts that need Shift to type them.
    if (!key || (*key >= Control::digit_1 && *key <= Control::digit_0)) continue;
    const SDL_Keycode typed = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(usage));
    const bool printable = typed > SDLK_SPACE && typed != SDLK_DELETE && (typed & SDLK_SCANCODE_MASK) == 0;
    devices.set_label(*key, printable ? SDL_GetKeyName(typed) : "");
  }
}

}  // namespace shackle
