#pragma once

#include <functional>
#include <span>

#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// Something to show on the compass. One that is out of its view waits at the nearer end.
struct CompassMark {
  float bearing = 0;
  std::function<void(Vec2 centre)> draw;
};

/// A strip of bearings along the top of the canvas.
void draw_compass(Canvas& canvas, float yaw, std::span<const CompassMark> marks);

}  // namespace shackle::hud
