#pragma once

#include <functional>

#include <emscripten/html5.h>

#include "shackle/input/couch.hpp"
#include "shackle/shell/platform.hpp"

namespace shackle::web {

/// Listens to the page's keyboard and mouse, and keeps what they do until the next frame. Only one may exist.
class KeysAndMouse {
 public:
  KeysAndMouse();
  KeysAndMouse(const KeysAndMouse&) = delete;
  KeysAndMouse& operator=(const KeysAndMouse&) = delete;
  ~KeysAndMouse();

  void poll(input::Couch& couch, Vec2 pixels_per_point);
  void set_pointer(shell::Pointer pointer);
  bool awaits_click() const;

 private:
  /// More than this in one frame, as when frames have stopped, and every key is let go.
  static constexpr std::size_t most_changes = 256;

  struct Change {
    input::Control control{};
    bool down = false;
  };

  /// Each handler says whether to keep the browser from acting on the event as well.
  template <auto Handler, class Event>
  static EM_BOOL relay(int type, const Event* event, void* self) {
    return (static_cast<KeysAndMouse*>(self)->*Handler)(type, *event);
  }
  bool on_key(int type, const EmscriptenKeyboardEvent& event);
  bool on_button(int type, const EmscriptenMouseEvent& event);
  bool on_move(int type, const EmscriptenMouseEvent& event);
  bool on_wheel(int type, const EmscriptenWheelEvent& event);
  bool on_blur(int type, const EmscriptenFocusEvent& event);
  bool on_lock_change(int type, const EmscriptenPointerlockChangeEvent& event);
  bool on_full_screen_change(int type, const EmscriptenFullscreenChangeEvent& event);

  void add(input::Control control, bool down);
  void tap(input::Control control);
  void let_go();

  shell::Pointer pointer_ = shell::Pointer::free;
  std::vector<Change> changes_;
  bool letting_go_ = false;
  bool labelled_ = false;
  std::optional<Vec2> point_;  ///< In CSS pixels, if the mouse has been used since the last frame.
  Vec2 motion_{0};
  double wheel_pixels_ = 0;
  double wheel_time_ms_ = 0;
};

}  // namespace shackle::web
