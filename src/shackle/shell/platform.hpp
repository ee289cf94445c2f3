#pragma once

#include <algorithm>

#include "shackle/input/couch.hpp"

namespace shackle::shell {

enum class Pointer : std::uint8_t {
  free,
  hidden,    ///< The game draws its own, and it stays in the window.
  captured,  ///< Hidden, and never meets an edge.
};

/// What a desktop lets a player choose about the window, and a browser does not.
struct Display {
  bool exclusive = false;  ///< Full screen takes the display over, in place of covering the desktop.
  bool vertical_sync = true;
  int frame_cap = 0;  ///< Frames a second. With 0 there is none.

  /// The most frames a second that these let through to a display of that rate. For either, 0 is no limit.
  int most_frames(int refresh_rate) const {
    if (!vertical_sync || refresh_rate == 0) return frame_cap;
    return frame_cap == 0 ? refresh_rate : std::min(frame_cap, refresh_rate);
  }

  bool operator==(const Display&) const = default;
  static void fields(auto& field) {
    field("exclusive", &Display::exclusive);
    field("vertical_sync", &Display::vertical_sync);
    field("frame_cap", &Display::frame_cap, {0, 500});
  }
};

/// A window with a current OpenGL ES 3.0 context, and the devices that play in it.
class Platform {
 public:
  virtual ~Platform() = default;

  /// Feeds in what has happened since the last call.
  virtual void poll(input::Couch& couch) = 0;
  /// Of the picture, in pixels.
  virtual glm::ivec2 size() const = 0;
  virtual bool focused() const = 0;
  virtual bool close_requested() const = 0;
  /// Of the display that the window is on, in hertz; 0 if that is not known.
  virtual int refresh_rate() const { return 0; }

  /// All three are cheap if nothing changes.
  virtual void set_pointer(Pointer pointer) = 0;
  virtual void set_full_screen(bool full_screen) = 0;
  virtual void set_display(const Display& /*display*/) {}
  /// True once, after the player has left full screen by the system's own means.
  virtual bool left_full_screen() { return false; }
  /// Whether the pointer cannot be captured until the player clicks, as in a browser.
  virtual bool awaits_click() const { return false; }

  /// Puts text on the clipboard, and says whether that was allowed.
  virtual bool copy(const std::string& text) = 0;

  /// Shows what was drawn, and waits for as long as the display's settings ask.
  virtual void present() = 0;
};

}  // namespace shackle::shell
