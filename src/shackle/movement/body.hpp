#pragma once

#include "shackle/core/complaints.hpp"
#include "shackle/core/shapes.hpp"

namespace shackle {

/// A body's size and what it can climb, in metres. It collides as an upright box that does not turn.
struct Body {
  float width = 0.6F;  ///< Too wide for a level's doors, and bots lose those routes.
  float height = 1.8F;
  float crouched_height = 1.1F;
  float eye_height = 1.65F;   ///< The eyes stay this far under the top of the head when crouching.
  float step_height = 0.45F;  ///< Lower than a level's stairs, and they become walls.
  float jump_height = 1.0F;
  float steepest_slope_degrees = 46;  ///< Anything steeper is a wall that bodies slide down.

  /// The box around a body whose feet are at `position`.
  Box box_at(Vec3 position, bool crouched) const {
    const Vec3 half{width / 2, 0, width / 2};
    return {position - half, position + half + up * (crouched ? crouched_height : height)};
  }

  void prepare(Complaints& complaints) const {
    if (crouched_height > height) complaints.add("crouched_height", "expected no more than height");
    if (eye_height >= height || height - eye_height >= crouched_height) {
      complaints.add("eye_height", "expected the eyes inside the body, standing and crouched");
    }
  }
  static void fields(auto& field) {
    field("width", &Body::width, {0.2, 2});
    field("height", &Body::height, {0.5, 4});
    field("crouched_height", &Body::crouched_height, {0.3, 4});
    field("eye_height", &Body::eye_height, {0.2, 4});
    field("step_height", &Body::step_height, {0, 1});
    field("jump_height", &Body::jump_height, {0, 10});
    field("steepest_slope_degrees", &Body::steepest_slope_degrees, {5, 75});
  }
};

}  // namespace shackle
