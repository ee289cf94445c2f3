#pragma once

#include "shackle/input/devices.hpp"

namespace shackle::shell {

/// A window with a current OpenGL ES 3.0 context, and the devices that play in it.
class Platform {
 public:
  virtual ~Platform() = default;

  /// Feeds in what has happened since the last call.
  virtual void poll(input::Devices& devices) = 0;
  /// Of the picture, in pixels.
  virtual glm::ivec2 size() const = 0;
  virtual bool focused() const = 0;
  virtual bool close_requested() const = 0;

  /// A captured pointer is hidden and never meets an edge. Both are cheap if nothing changes.
  virtual void capture_pointer(bool captured) = 0;
  virtual void set_full_screen(bool full_screen) = 0;

  /// Shows what was drawn.
  virtual void present() = 0;
};

}  // namespace shackle::shell
