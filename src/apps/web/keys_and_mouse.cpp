#include "apps/web/keys_and_mouse.hpp"

#include <utility>

#include "apps/web/key_codes.hpp"
#include "apps/web/page.hpp"

namespace shackle::web {
namespace {

using input::Control;
using shell::Pointer;

/// The `keyCode` of a key that an input method has taken.
constexpr unsigned composing_key = 229;
/// A touchpad scrolls by a few pixels at a time, where a wheel jumps this far or more.
constexpr double notch_pixels = 50;
constexpr double new_scroll_after_ms = 200;

/// Reloading, full screen and the developer's tools always stay the browser's.
bool is_left_to_browser(Control key) {
  return key == Control::f5 || key == Control::f11 || key == Control::f12;
}

/// While text can be typed the browser keeps its shortcuts, such as paste, and loses only what the menus use.
bool steers_menus(Control key, const EmscriptenKeyboardEvent& event) {
  if (event.ctrlKey != 0 || event.altKey != 0 || event.metaKey != 0) return false;
  return key == Control::tab || key == Control::enter || key == Control::num_enter ||
         (key >= Control::f1 && key <= Control::f12);
}

}  // namespace

KeysAndMouse::KeysAndMouse() {
  const char* const window = EMSCRIPTEN_EVENT_TARGET_WINDOW;
  emscripten_set_keydown_callback(window, this, EM_FALSE, relay<&KeysAndMouse::on_key>);
  emscripten_set_keyup_callback(window, this, EM_FALSE, relay<&KeysAndMouse::on_key>);
  emscripten_set_mousedown_callback(page::canvas, this, EM_FALSE, relay<&KeysAndMouse::on_button>);
  emscripten_set_mouseup_callback(window, this, EM_FALSE, relay<&KeysAndMouse::on_button>);
  emscripten_set_mousemove_callback(window, this, EM_FALSE, relay<&KeysAndMouse::on_move>);
  emscripten_set_wheel_callback(page::canvas, this, EM_FALSE, relay<&KeysAndMouse::on_wheel>);
  emscripten_set_blur_callback(window, this, EM_FALSE, relay<&KeysAndMouse::on_blur>);
  emscripten_set_pointerlockchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, this, EM_FALSE,
                                            relay<&KeysAndMouse::on_lock_change>);
  emscripten_set_fullscreenchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, this, EM_FALSE,
                                           relay<&KeysAndMouse::on_full_screen_change>);
  page::set_typing(true);
}

KeysAndMouse::~KeysAndMouse() {
  emscripten_html5_remove_all_event_listeners();
  set_pointer(Pointer::free);
}

void KeysAndMouse::poll(input::Couch& couch, Vec2 pixels_per_point) {
  if (std::exchange(letting_go_, false)) couch.release_all();
  const bool relabel = page::take_layout_change() || !labelled_;
  const std::string text = page::take_text();
  for (input::Devices* devices : couch.fed_by(std::nullopt)) {
    if (relabel) label_keys(*devices);
    if (point_) devices->move_pointer(*point_ * pixels_per_point, motion_);
    for (const Change& change : changes_) {
      if (change.down) {
        devices->press(change.control);
      } else {
        devices->release(change.control);
      }
    }
    devices->type(text);
  }
  labelled_ = true;
  changes_.clear();
  point_.reset();
  motion_ = Vec2{0};
}

void KeysAndMouse::set_pointer(Pointer pointer) {
  if (std::exchange(pointer_, pointer) == pointer) return;
  page::want_pointer(pointer);
  // An input method would swallow the keys that move the player.
  page::set_typing(pointer == Pointer::free);
}

bool KeysAndMouse::awaits_click() const { return pointer_ == Pointer::captured && !page::pointer_locked(); }

bool KeysAndMouse::on_key(int type, const EmscriptenKeyboardEvent& event) {
  const std::optional<Control> key = key_of_code(event.code);
  if (!key || is_left_to_browser(*key) || event.keyCode == composing_key) return false;
  const bool down = type == EMSCRIPTEN_EVENT_KEYDOWN;
  add(*key, down);
  // macOS tells of no key's release while Command is down.
  if (!down && (*key == Control::left_super || *key == Control::right_super)) let_go();
  return pointer_ == Pointer::free ? steers_menus(*key, event) : event.metaKey == 0;
}

bool KeysAndMouse::on_button(int type, const EmscriptenMouseEvent& event) {
  // A browser numbers the buttons in the order that `Control` lists them.
  const int index = static_cast<int>(Control::mouse_left) + event.button;
  if (index > static_cast<int>(Control::mouse_5)) return false;
  const bool down = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
  point_ = Vec2{event.clientX, event.clientY};
  // The click that captures the pointer must not also fire.
  if (!down || !awaits_click()) add(static_cast<Control>(index), down);
  return true;
}

bool KeysAndMouse::on_move(int /*type*/, const EmscriptenMouseEvent& event) {
  point_ = Vec2{event.clientX, event.clientY};
  if (!awaits_click()) motion_ += Vec2{event.movementX, event.movementY};
  return false;
}

bool KeysAndMouse::on_wheel(int /*type*/, const EmscriptenWheelEvent& event) {
  if (event.deltaY == 0) return true;
  const double pause_ms = event.mouse.timestamp - std::exchange(wheel_time_ms_, event.mouse.timestamp);
  wheel_pixels_ += std::abs(event.deltaY);
  if (event.deltaMode != DOM_DELTA_PIXEL || pause_ms > new_scroll_after_ms || wheel_pixels_ >= notch_pixels) {
    wheel_pixels_ = 0;
    tap(event.deltaY < 0 ? Control::wheel_up : Control::wheel_down);
  }
  return true;
}

bool KeysAndMouse::on_blur(int /*type*/, const EmscriptenFocusEvent& /*event*/) {
  let_go();
  return false;
}

bool KeysAndMouse::on_lock_change(int /*type*/, const EmscriptenPointerlockChangeEvent& event) {
  // The browser keeps to itself the Escape that frees the pointer.
  if (event.isActive == 0 && pointer_ == Pointer::captured) tap(Control::escape);
  return false;
}

bool KeysAndMouse::on_full_screen_change(int /*type*/, const EmscriptenFullscreenChangeEvent& event) {
  // And the one that ends full screen. With a captured pointer, it is the same Escape.
  if (event.isFullscreen == 0 && pointer_ == Pointer::hidden) tap(Control::escape);
  return false;
}

void KeysAndMouse::add(Control control, bool down) {
  if (changes_.size() >= most_changes) let_go();
  changes_.push_back({control, down});
}

void KeysAndMouse::tap(Control control) {
  add(control, true);
  add(control, false);
}

void KeysAndMouse::let_go() {
  changes_.clear();
  letting_go_ = true;
}

}  // namespace shackle::web
