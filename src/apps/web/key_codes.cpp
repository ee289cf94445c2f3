#include "apps/web/key_codes.hpp"

#include "apps/web/page.hpp"

namespace shackle::web {
namespace {

using input::Control;

/// In the order of `Control`. No browser tells the key beside an ISO keyboard's Enter from the backslash.
constexpr auto codes = std::to_array<const char*>({
    // clang-format off
    "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "KeyM", "KeyN",
    "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX", "KeyY", "KeyZ",
    "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9", "Digit0",
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash",
    "IntlHash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock", "Pause",
    "Insert", "Home", "PageUp", "Delete", "End", "PageDown", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp",
    "NumLock", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd", "NumpadEnter", "Numpad1", "Numpad2",
    "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9", "Numpad0", "NumpadDecimal",
    "IntlBackslash", "ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight", "AltRight",
    "MetaRight",
    // clang-format on
});
static_assert(codes.size() == static_cast<std::size_t>(Control::mouse_left));

}  // namespace

std::optional<Control> key_of_code(std::string_view code) {
  const auto found = std::ranges::find(codes, code);
  if (found == codes.end()) return std::nullopt;
  return static_cast<Control>(found - codes.begin());
}

void label_keys(input::Devices& devices) {
  for (std::size_t index = 0; index < codes.size(); ++index) {
    const auto key = static_cast<Control>(index);
    if (std::string label = page::key_label(codes[index]); !label.empty())
      devices.set_label(key, std::move(label));
  }
}

}  // namespace shackle::web
